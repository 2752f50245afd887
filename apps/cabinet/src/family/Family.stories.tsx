import { answer, calls, dropConnection, familySample, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

const { members, son } = familySample;
const family = answer(calls.additionalClients, sample.list(members));

export default {
  title: 'Screens/Family',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/profile/family', replies: [family] },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const ADD = '/lk/profile/family/add';
const EDIT = `/lk/profile/family/${son.id}`;

const click = async (role: string, name: string | RegExp) => userEvent.click(await screen.findByRole(role, { name }));

async function addDaughter() {
  await click('button', /Кем вам приходится/);
  await click('option', 'Ребёнок');
  await userEvent.type(screen.getByLabelText('Фамилия'), 'Демидова');
  await userEvent.type(screen.getByLabelText('Имя'), 'Әлия');
  await userEvent.type(screen.getByLabelText('Дата рождения'), '29022024');
  await click('radio', 'Женский');
  await click('button', 'Добавить');
}

async function askToDelete() {
  await click('button', 'Удалить из семьи');
  await screen.findByRole('alertdialog', { name: 'Удалить профиль «Демидов Михаил Олегович»?' });
}

export const Full: Story = {
  tags: ['visual'],
  play: shows('Ребёнок · 7 лет · 02.06.2019', /14 месяцев/, /15.03.1958/),
};

export const Empty: Story = { tags: ['visual'], args: { replies: [] }, play: shows('Здесь пока никого нет') };

export const Loading: Story = { args: { replies: [neverAnswer(calls.additionalClients)] }, play: shows('Загрузка') };

export const ServerFault: Story = {
  args: { replies: [refuse(calls.additionalClients, 500)] },
  play: shows('Повторить'),
};

const odd = [
  { ...son, last_name: 'Константинопольская-Преображенская', first_name: 'Александра-Виктория', sex: 'Ж' as const },
  { id: 90, first_name: 'Ия', last_name: '-', relation_tag: 17 },
];

export const LongNamesAndGaps: Story = {
  args: { replies: [answer(calls.additionalClients, sample.list(odd))] },
  play: shows('Возраст не указан', 'Ия'),
};

export const Add: Story = { tags: ['visual'], args: { path: ADD }, play: shows('Отчество') };

export const AddNamesWhatIsMissing: Story = {
  args: { path: ADD },
  play: async () => {
    await click('button', 'Добавить');
    await expect(screen.getByRole('button', { name: /Кем вам приходится/, expanded: false })).toHaveFocus();
    await expect(screen.getByLabelText('Дата рождения')).toBeInvalid();
  },
};

export const Added: Story = {
  args: { path: ADD },
  play: async () => {
    await addDaughter();
    await shows('Әлия Демидова теперь в вашей семье')();
  },
};

export const AddLeftAndResumed: Story = {
  args: { path: ADD },
  play: async () => {
    await userEvent.type(await screen.findByLabelText('Имя'), 'Ия');
    await click('radio', 'Женский');
    await click('link', 'Семья');
    await click('link', /^Добавить/);
    await expect(await screen.findByLabelText('Имя')).toHaveValue('Ия');
    await expect(screen.getByRole('radio', { name: 'Женский' })).toBeChecked();
  },
};

const DUPLICATE = 'Человек с таким именем и датой рождения уже есть в вашей семье.';

export const AddRefused: Story = {
  args: { path: ADD, replies: [refuse(calls.addAdditionalClient, 409, { message: DUPLICATE })] },
  play: async () => {
    await addDaughter();
    await shows(DUPLICATE)();
    await expect(screen.getByLabelText('Имя')).toHaveValue('Әлия');
  },
};

const daughter = { id: 84, last_name: 'Демидова', first_name: 'Әлия', date_of_birth: '2024-02-29' };

export const AddedThoughTheReplyWasLost: Story = {
  args: {
    path: ADD,
    replies: [dropConnection(calls.addAdditionalClient), answer(calls.additionalClients, sample.list([daughter]))],
  },
  play: Added.play,
};

export const RelationsFailed: Story = {
  args: { path: ADD, replies: [refuse(calls.familyRelations, 500)] },
  play: shows('Повторить'),
};

export const Edit: Story = { args: { path: EDIT }, play: shows('Отчество', 'Удалить из семьи') };

export const Edited: Story = {
  args: { path: EDIT },
  play: async () => {
    await userEvent.clear(await screen.findByLabelText(/Отчество/));
    await click('button', 'Сохранить');
    await shows('Изменения сохранены', 'Демидов Михаил')();
  },
};

export const EditLoading: Story = {
  args: { path: EDIT, replies: [neverAnswer(calls.additionalClient)] },
  play: shows('Загрузка'),
};

export const NoSuchPerson: Story = {
  args: { path: EDIT, replies: [refuse(calls.additionalClient, 404)] },
  play: shows('Такого человека в семье нет'),
};

export const DeleteAsks: Story = { args: { path: EDIT }, play: askToDelete };

export const DeleteFailed: Story = {
  args: { path: EDIT, replies: [family, refuse(calls.deleteAdditionalClient, 500)] },
  play: async () => {
    await askToDelete();
    await click('button', 'Удалить');
    await shows(/На сервере произошла ошибка/)();
  },
};

const withChild = sample.wireTasks.map((task, index) => ({ ...task, relative: index === 0 ? son : null }));

export const Switcher: Story = {
  tags: ['visual'],
  args: { path: '/lk/tasks', replies: [family, answer(calls.tasks, sample.list(withChild))] },
  play: async () => {
    await shows('Михаил Демидов')();
    await click('button', 'К врачу: Анна');
    await shows('Ребёнок · 7 лет')();
  },
};

export const SwitcherPreselectsThePatient: Story = {
  args: { path: '/lk/tasks' },
  play: async () => {
    await click('button', 'К врачу: Анна');
    await click('menuitemradio', /Софья/);
    await screen.findByRole('button', { name: 'К врачу: Софья' });
    await click('link', 'Получить консультацию');
    await click('radio', /^Терапевт/);
    await click('button', 'Далее');
    await screen.findByRole('radio', { name: /Софья/, checked: true });
    await shows(/В начале описания врач увидит/)();
  },
};

export const ChildsConsultation: Story = {
  args: {
    path: `/lk/tasks/${sample.openTask.id}`,
    replies: [answer(calls.task, { ...sample.openTask, relative: son })],
  },
  play: shows(/Пациент: Михаил/),
};
