import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { IconCard } from '../../foundations/Icon/glyphs.ts';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Emblem } from './Emblem.tsx';

const WIDE_LOGO = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="600" height="300" viewBox="0 0 6 3"><path d="M1 0h1v1h1v1H2v1H1V2H0V1h1zM4 0h2v3H4z"/></svg>')}`;

const meta = {
  title: 'Primitives/Display/Emblem',
  component: Emblem,
  args: { icon: IconCard },
  parameters: {
    guide: {
      use: 'A logo or an icon that a back end gives by its address. For a person, use Avatar.',
      accessibility: ['It is hidden from a screen reader, so write the name beside it.'],
    },
  },
} satisfies Meta<typeof Emblem>;

export default meta;

export const LoadedBrokenAndAbsent: StoryObj<typeof meta> = {
  render: (args) => (
    <Inline>
      <Emblem {...args} src={WIDE_LOGO} />
      <Emblem {...args} src="data:image/png,broken" />
      <Emblem {...args} />
    </Inline>
  ),
  play: async ({ canvasElement }) => {
    const [loaded, broken] = canvasElement.querySelectorAll('img');
    await waitFor(() => expect(loaded).toBeVisible());
    await waitFor(() => expect(broken?.complete).toBe(true));
    await expect(broken).not.toBeVisible();
    await expect(broken?.parentElement?.querySelector('svg')).toBeVisible();
    await expect(loaded?.parentElement?.offsetWidth).toBe(broken?.parentElement?.offsetWidth);
  },
};
