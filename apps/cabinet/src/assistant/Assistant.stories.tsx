import { answer, calls, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { LOGO, showsLogos } from '../app/picture.fixtures.ts';

export default {
  title: 'Screens/Legal Cloud/Social Assistant',
  tags: ['!autodocs'],
  ...screenStories,
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const HOME = '/lk/legalCloud/assistant';

export const RegionsFilteredInTheWrongLayout: Story = {
  args: { path: HOME },
  async play() {
    await userEvent.click(await screen.findByRole('searchbox'));
    await userEvent.paste('.uhf');
    await shows(/Югра/)();
    await expect(screen.queryByText('Москва')).toBeNull();
  },
};

const moscow = { id: 1, name: 'Москва', children_tree: [{ id: 1, name: 'Проезд', icon_eus_path: LOGO }] };

export const CategoryWithIcon: Story = {
  args: { path: `${HOME}/1`, replies: [answer(calls.assistantRegions, sample.list([moscow]))] },
  play: showsLogos(1),
};

export const Answer: Story = {
  args: { path: `${HOME}/1/1` },
  play: shows('Законодательство Российской Федерации, Москва', 'Проезд'),
};
