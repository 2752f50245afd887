import { createElement } from 'react';
import { expect, it } from 'vitest';
import { storySource } from './story-source.ts';

const component = { displayName: 'Banner' };

it('writes data as literals, and what only code can make as a variable', () => {
  const args = {
    tone: 'good',
    isOpen: true,
    range: [1, 2],
    onClose() {},
    action: createElement('b'),
    children: 'Готово',
  };
  expect(storySource('{}', { component, args }).split('\n')).toEqual([
    "import { Banner } from '@medcabinet/ui';",
    '',
    '<Banner',
    '  tone="good"',
    '  isOpen',
    '  range={[1,2]}',
    '  onClose={onClose}',
    '  action={action}',
    '>',
    '  Готово',
    '</Banner>',
  ]);
});

it('leaves a story with markup of its own as it is written', () => {
  expect(storySource('{ render: () => <Banner /> }', { component, args: {} })).toBe('{ render: () => <Banner /> }');
});
