import { answer, calls, legalSample, neverAnswer, refuse, sample, thesaurusSample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { LOGO, showsLogos } from '../app/picture.fixtures.ts';

export default { title: 'Screens/Legal Cloud/Thesaurus', tags: ['!autodocs'], ...screenStories } satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const HOME = '/lk/legalCloud/thesaurus';

export const Categories: Story = { tags: ['visual'], args: { path: HOME }, play: shows('Работа и больничный') };

export const CategoryWithIcon: Story = {
  args: {
    path: HOME,
    replies: [answer(calls.thesaurusCategories, sample.list([{ id: 1, name: 'Полис ОМС', icon_eus_path: LOGO }]))],
  },
  play: showsLogos(1),
};

export const PatientFromKazakhstanWithNoContent: Story = {
  args: {
    path: HOME,
    replies: [
      answer(calls.profile, { ...legalSample.patient, country_code: [{ value: 398 }] }),
      answer(calls.thesaurusCategories, sample.list([])),
    ],
  },
  async play() {
    await shows('Таких ответов пока нет')();
    await expect(screen.getByRole('button', { name: /Законодательство/ })).toHaveTextContent('Казахстан');
  },
};

export const FoundBySomeWords: Story = {
  args: {
    path: `${HOME}?q=сменить стоматолога`,
    replies: [answer(calls.thesaurusQuestions, { ...sample.list(thesaurusSample.questions), is_partial: true })],
  },
  play: shows(/Ответа со всеми словами нет/),
};

export const SearchFailed: Story = {
  args: { path: `${HOME}?q=отпуск`, replies: [refuse(calls.thesaurusQuestions, 500)] },
  play: shows('Не удалось выполнить поиск'),
};

export const Category: Story = { args: { path: `${HOME}/1` }, play: shows('Полис ОМС', /выбрать поликлинику/) };

export const Answer: Story = {
  args: { path: `${HOME}-result/102/1` },
  play: shows('Законодательство Российской Федерации', 'Ещё по этой теме', 'Отправить на почту'),
};

export const AnswerLoading: Story = {
  args: { path: `${HOME}-result/101/1`, replies: [neverAnswer(calls.thesaurusQuestions)] },
  play: shows('Ответ'),
};
