import { Controls, Description, Markdown, Primary, Stories, Title, useOf } from '@storybook/addon-docs/blocks';

/** What a stories file puts in `parameters.guide`. All of it is Markdown. */
interface Guide {
  use: string;
  keyboard?: Record<string, string>;
  accessibility: string[];
}

function keyboardSection(keyboard: Guide['keyboard']): string {
  if (!keyboard) return '## Keyboard\n\nNothing here takes the focus.';
  const rows = Object.entries(keyboard).map(([keys, effect]) => `| ${keys} | ${effect} |`);
  return ['## Keyboard', '', '| Keys | Effect |', '| --- | --- |', ...rows].join('\n');
}

function criteriaSection(criteria: string[]): string {
  return ['## Accessibility criteria', '', ...criteria.map((criterion) => `- ${criterion}`)].join('\n');
}

export function DocsPage() {
  const { guide } = useOf('meta', ['meta']).preparedMeta.parameters as { guide?: Guide };
  return (
    <>
      <Title />
      <Description />
      {guide && <Markdown>{`## When to use it\n\n${guide.use}`}</Markdown>}
      <Primary />
      <Controls />
      {guide && <Markdown>{`${keyboardSection(guide.keyboard)}\n\n${criteriaSection(guide.accessibility)}`}</Markdown>}
      <Stories includePrimary={false} />
    </>
  );
}
