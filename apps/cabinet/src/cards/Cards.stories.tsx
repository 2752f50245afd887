import { answer, calls, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Cards',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/cards' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const Full: Story = { tags: ['visual'], play: shows('Осталось 2 из 5', 'Срок истёк', 'Анна Демидова') };

export const Loading: Story = { args: { replies: [neverAnswer(calls.cards)] }, play: shows('Загрузка') };

export const Empty: Story = {
  args: { replies: [answer(calls.cards, sample.list([]))] },
  play: shows('У вас пока нет карт'),
};

export const ServerFault: Story = { args: { replies: [refuse(calls.cards, 500)] }, play: shows('Повторить') };

const oddCards = sample.wireCards.map((card, index) => ({
  ...card,
  card_status_id: index + 1,
  tariff_name: 'Корпоративная программа добровольного медицинского страхования для всей семьи',
}));

export const LongNamesAndBlockedCard: Story = {
  args: { replies: [answer(calls.cards, sample.list(oddCards))] },
  play: shows('Заблокирована'),
};
