import './docs.css';
import {
  ArgTypes,
  Controls,
  Description,
  DocsContext,
  DocsStory as InlineStory,
  Markdown,
  Source,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import { use } from 'react';
import { FramedStories, type DocsStory } from './FramedStories.tsx';
import { usageOf } from './story-source.ts';

/** What a stories file puts in `parameters.guide`. All of it is Markdown. */
interface Guide {
  use: string;
  keyboard?: Record<string, string>;
  accessibility: string[];
}

const WHOLE_PAGE_SECTIONS = /^(Screens|Flows|Primitives\/Overlays)\//;

function keyboardSection(keyboard: Guide['keyboard']): string {
  if (!keyboard) return '## Keyboard\n\nNothing here takes the focus.';
  const rows = Object.entries(keyboard).map(([keys, effect]) => `| ${keys} | ${effect} |`);
  return ['## Keyboard', '', '| Keys | Effect |', '| --- | --- |', ...rows].join('\n');
}

function criteriaSection(criteria: string[]): string {
  return ['## Accessibility criteria', '', ...criteria.map((criterion) => `- ${criterion}`)].join('\n');
}

/** Drawn inline, such a story would cover the docs page, take its focus, lock its scroll or change its theme. */
function needsItsOwnDocument({ title, tags, parameters, initialArgs, storyGlobals }: DocsStory): boolean {
  const { layout, docs } = parameters as { layout?: string; docs?: { story?: { inline?: boolean } } };
  return (
    WHOLE_PAGE_SECTIONS.test(title) ||
    !tags.includes('autodocs') ||
    layout === 'fullscreen' ||
    docs?.story?.inline === false ||
    initialArgs.autoFocus === true ||
    Object.keys({ ...storyGlobals }).length > 0
  );
}

export function DocsPage() {
  const meta = useOf('meta', ['meta']).preparedMeta;
  const hasComponent = meta.component !== undefined;
  const { guide } = meta.parameters as { guide?: Guide };
  const stories = use(DocsContext).componentStories();
  const framed = stories.filter(needsItsOwnDocument);
  const [primary, ...others] = stories.filter((story) => !needsItsOwnDocument(story));
  const usage = usageOf({ component: meta.component, args: stories[0]?.initialArgs ?? {} });
  return (
    <>
      <Title />
      <Description />
      {guide && <Markdown>{`## When to use it\n\n${guide.use}`}</Markdown>}
      {primary ? (
        <InlineStory of={primary.moduleExport as object} expanded={false} __primary />
      ) : (
        <FramedStories stories={framed} opensFirst />
      )}
      {usage && <Markdown>## Usage</Markdown>}
      {usage && <Source code={usage} language="tsx" transform={(code) => code} />}
      {hasComponent && <Markdown>## Props</Markdown>}
      {hasComponent && (primary ? <Controls of={primary.moduleExport as object} /> : <ArgTypes />)}
      {guide && (
        <Markdown>{`${hasComponent ? keyboardSection(guide.keyboard) : ''}\n\n${criteriaSection(guide.accessibility)}`}</Markdown>
      )}
      {primary && stories.length > 1 && <Markdown>## Stories</Markdown>}
      {others.map(({ id, moduleExport }) => (
        <InlineStory key={id} of={moduleExport as object} __forceInitialArgs />
      ))}
      {primary && framed.length > 0 && <FramedStories stories={framed} />}
    </>
  );
}
