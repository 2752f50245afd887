import { DocsContext } from '@storybook/addon-docs/blocks';
import { use, useState, type ContextType } from 'react';

export type DocsStory = ReturnType<ContextType<typeof DocsContext>['componentStories']>[number];

const DEFAULT_HEIGHT = '560px';

/** One story at a time, in a document of its own that follows the toolbar. */
export function FramedStories({ stories }: { stories: DocsStory[] }) {
  const docs = use(DocsContext);
  const [chosen, setChosen] = useState<DocsStory>();
  const story = chosen ?? stories[0];
  if (!story) return null;

  const { theme, textSize } = docs.getStoryContext(story).globals as Record<string, string>;
  const { docs: settings } = story.parameters as { docs?: { story?: { height?: string } } };
  const { viewport } = story.storyGlobals as { viewport?: { value?: string } };
  const sizes = (story.parameters.viewport as { options: Record<string, { styles: object }> }).options;
  // A play function takes the focus, so it runs only for a story that the reader has asked for.
  const query = `id=${story.id}&viewMode=story&globals=theme:${theme};textSize:${textSize}${chosen ? '' : '&embed=true'}`;

  return (
    <div className="framed-stories sb-unstyled">
      <div role="group" aria-label="Stories">
        {stories.map((option) => (
          <button key={option.id} type="button" aria-pressed={option.id === story.id} onClick={() => setChosen(option)}>
            {option.name}
          </button>
        ))}
      </div>
      <iframe
        key={query}
        title={story.name}
        src={`iframe.html?${query}`}
        loading="lazy"
        style={{ height: settings?.story?.height ?? DEFAULT_HEIGHT, ...sizes[viewport?.value ?? '']?.styles }}
      />
    </div>
  );
}
