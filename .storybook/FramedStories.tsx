import { DocsContext } from '@storybook/addon-docs/blocks';
import { use, useState, type ContextType } from 'react';

export type DocsStory = ReturnType<ContextType<typeof DocsContext>['componentStories']>[number];

const DEFAULT_HEIGHT = '560px';

interface FrameSettings {
  docs?: { story?: { height?: string } };
  viewport: { options: Record<string, { styles: object }> };
}

function StoryFrame({ story, plays }: { story: DocsStory; plays: boolean }) {
  const { theme, textSize } = use(DocsContext).getStoryContext(story).globals as Record<string, string>;
  const { docs, viewport } = story.parameters as FrameSettings;
  const pinned = (story.storyGlobals as { viewport?: { value: string } } | undefined)?.viewport;
  const query = `id=${story.id}&viewMode=story&globals=theme:${theme};textSize:${textSize}&embed=${!plays}`;
  const size = { height: docs?.story?.height ?? DEFAULT_HEIGHT, ...(pinned && viewport.options[pinned.value]?.styles) };
  return <iframe key={query} title={story.name} src={`iframe.html?${query}`} style={size} />;
}

/**
 * One story at a time, in a document of its own. Whatever takes the focus there also scrolls this page, so a story
 * plays only once the reader has chosen it, and only a frame at the top of the page opens unasked.
 */
export function FramedStories({ stories, opensFirst }: { stories: DocsStory[]; opensFirst?: boolean }) {
  const [chosenId, setChosenId] = useState<string>();
  const shown = stories.find(({ id }) => id === chosenId) ?? (opensFirst ? stories[0] : undefined);
  return (
    <div className="framed-stories sb-unstyled">
      <div role="group" aria-label="Stories shown in a frame">
        {stories.map(({ id, name }) => (
          <button key={id} type="button" aria-pressed={id === shown?.id} onClick={() => setChosenId(id)}>
            {name}
          </button>
        ))}
      </div>
      {shown && <StoryFrame story={shown} plays={shown.id === chosenId} />}
    </div>
  );
}
