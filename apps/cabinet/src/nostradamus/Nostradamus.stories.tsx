import { answer, calls, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { LOGO, showsLogos } from '../app/picture.fixtures.ts';

const PATH = '/lk/legalCloud/nostradamus';

export default {
  title: 'Screens/Nostradamus',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: PATH },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const Categories: Story = { play: shows('Права пациента', 'Возврат товара') };

const withIcons = [
  { id: 1, name: 'Здоровье', icon_eus_path: LOGO, children_tree: [{ id: 3, name: 'Права пациента' }] },
  { id: 4, name: 'Возврат товара', icon_eus_path: LOGO },
  { id: 5, name: 'Отпуск', icon_eus_id: 7 },
];

export const CategoriesWithIcons: Story = {
  args: { replies: [answer(calls.nostradamusCategories, sample.list(withIcons))] },
  play: showsLogos(2),
};

export const NoCategories: Story = {
  args: { replies: [answer(calls.nostradamusCategories, sample.list([]))] },
  play: shows('Опросников пока нет'),
};

export const MissingQuestionnaire: Story = {
  args: { path: `${PATH}/99`, replies: [refuse(calls.nostradamusTest, 404)] },
  play: shows('Такого опросника нет'),
};

export const LinkedConclusionWhoseFileIsNoPdf: Story = {
  args: {
    path: `${PATH}/3/10`,
    replies: [answer(calls.nostradamusPdf, new File([sample.LONG_TEXT], 'a.pdf', { type: 'application/pdf' }))],
  },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Скачать PDF' }));
    await shows(/открыт по ссылке, без ваших ответов/, 'Файл не скачан', /Вместо документа/)();
  },
};
