import { useMemo } from 'react';
import * as chrome from '../../chrome/chrome.css.ts';
import { StoryLink } from '../../chrome/StoryLink.tsx';
import { ScreenIframe } from '../frame/ScreenIframe.tsx';
import type { Appearance } from '../frame/showing.ts';
import { playgroundId } from '../link/playground-link.ts';
import type { Flow } from '../model/flow.ts';
import { SceneCard } from './SceneCard.tsx';
import { scenesOf } from './scenes.ts';
import * as styles from './storyboard.css.ts';
import { usePhotographs } from './use-photographs.ts';

export function Storyboard({ flow, ...appearance }: Appearance & { flow: Flow }) {
  const scenes = useMemo(() => scenesOf(flow), [flow]);
  const { photographs, onFrameReady } = usePhotographs(flow, scenes, appearance);
  const parts = [
    { heading: 'The usual way', scenes: scenes.filter(({ isOnUsualWay }) => isOnUsualWay) },
    { heading: 'Other turns', scenes: scenes.filter(({ isOnUsualWay }) => !isOnUsualWay) },
  ].filter((part) => part.scenes.length > 0);

  return (
    <main lang="en" className={styles.storyboard}>
      <header className={styles.header}>
        <div>
          <h1 className={styles.name}>{flow.title}</h1>
          <p>{flow.summary}</p>
          <p className={chrome.quiet}>{scenes.length} states. Click a screen to open it in the playground.</p>
        </div>
        <StoryLink storyId={playgroundId(flow)} args={{}} className={chrome.button} tone="primary">
          Play from the start
        </StoryLink>
      </header>
      {parts.map((part) => (
        <section key={part.heading}>
          <h2 className={styles.heading}>{part.heading}</h2>
          <ol className={styles.scenes}>
            {part.scenes.map((scene) => (
              <SceneCard
                key={scene.key}
                flow={flow}
                scene={scene}
                scenes={scenes}
                photograph={photographs[scene.key]}
                appearance={appearance}
              />
            ))}
          </ol>
        </section>
      ))}
      <ScreenIframe flow={flow} className={styles.studio} inert onReady={onFrameReady} />
    </main>
  );
}
