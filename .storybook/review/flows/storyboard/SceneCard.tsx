import { ArrowRight } from 'lucide-react';
import * as chrome from '../../chrome/chrome.css.ts';
import { StoryLink } from '../../chrome/StoryLink.tsx';
import type { Appearance } from '../frame/showing.ts';
import { playgroundId, writeLink } from '../link/playground-link.ts';
import type { Flow } from '../model/flow.ts';
import type { Scene } from './scenes.ts';
import { Still } from './Still.tsx';
import * as styles from './storyboard.css.ts';

const idOf = (key: string) => `scene-${key}`;

function inShort(labels: string[]): string {
  const all = labels.join(' · ');
  return labels.length === 1 || all.length <= 60 ? all : `${labels[0]}, or ${labels.length - 1} more`;
}

interface Props {
  flow: Flow;
  scene: Scene;
  scenes: Scene[];
  photograph?: string;
  appearance: Appearance;
}

export function SceneCard({ flow, scene, scenes, photograph, appearance }: Props) {
  const { arrival } = scene;
  const followsPrevious = arrival !== undefined && scenes[scene.number - 2]?.key === arrival.from;
  function nameOf(key: string) {
    const other = scenes.find((each) => each.key === key);
    return `${other?.number}\u00a0${other?.title}`;
  }

  return (
    <li id={idOf(scene.key)} className={styles.scene}>
      <p className={styles.arrival}>
        {arrival && !scene.isOnUsualWay && <span className={chrome.quiet}>From {nameOf(arrival.from)}: </span>}
        {arrival?.label ?? 'Start'}
      </p>
      <StoryLink
        storyId={playgroundId(flow)}
        args={writeLink({ path: scene.path, zone: appearance.timeZone })}
        className={styles.opener}
      >
        {followsPrevious && <ArrowRight size={20} className={styles.arrow} aria-hidden />}
        <div className={styles.picture} aria-hidden>
          {photograph && <Still title={scene.title} photograph={photograph} theme={appearance.theme} />}
        </div>
        <h3 className={styles.title}>
          <span className={styles.number}>{scene.number}</span> {scene.title}
        </h3>
      </StoryLink>
      <div>
        <p>{scene.description}</p>
        {scene.exits.length > 0 && (
          <ul aria-label={`Ways out of ${scene.title}`} className={styles.exits}>
            {scene.exits.map(({ to, labels }) => (
              <li key={to}>
                <button
                  type="button"
                  className={styles.exit}
                  title={labels.join('\n')}
                  onClick={() => document.getElementById(idOf(to))?.querySelector('a')?.focus()}
                >
                  <span className={chrome.quiet}>{inShort(labels)}</span>{' '}
                  <span className={styles.destination}>→&nbsp;{nameOf(to)}</span>
                </button>
              </li>
            ))}
          </ul>
        )}
      </div>
    </li>
  );
}
