import {
  answer,
  calls,
  cardsSample,
  dropConnection,
  familySample,
  neverAnswer,
  refuse,
  sample,
} from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Add a card member',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/cards/501/add-user' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;
type User = Parameters<NonNullable<Story['play']>>[0]['userEvent'];

const { familyCard } = cardsSample;
const submit = (user: User) => user.click(screen.getByRole('button', { name: 'Добавить участника' }));

async function enterPerson(user: User, birthDate: string) {
  await user.type(await screen.findByLabelText('Фамилия'), 'О’Нил');
  await user.type(screen.getByLabelText('Имя'), 'Әлия');
  await user.click(screen.getByText('Женский'));
  await user.type(screen.getByLabelText('Дата рождения'), birthDate);
}

export const Blank: Story = { play: shows('Кого добавить') };

export const Loading: Story = { args: { replies: [neverAnswer(calls.card)] }, play: shows('Загрузка') };

export const ServerFault: Story = { args: { replies: [refuse(calls.card, 500)] }, play: shows('Повторить') };

export const NoSuchCard: Story = { args: { replies: [refuse(calls.card, 404)] }, play: shows('Ошибка 404') };

export const NoFreePlace: Story = {
  args: { replies: [answer(calls.card, familyCard(3))] },
  play: shows(/не осталось свободных мест/),
};

export const NotTheOwner: Story = {
  args: { replies: [answer(calls.card, { ...familyCard(1), is_owner: false })] },
  play: shows(/только владелец карты/),
};

export const NothingEntered: Story = {
  play: async ({ userEvent }) => {
    await screen.findByLabelText('Фамилия');
    await submit(userEvent);
    await expect(screen.getByLabelText('Фамилия')).toHaveFocus();
    await expect(screen.getByLabelText('Электронная почта')).toHaveAccessibleDescription(/Обязательно/);
  },
};

export const ChildWithGuardiansContacts: Story = {
  tags: ['visual'],
  play: async ({ userEvent }) => {
    await enterPerson(userEvent, '01092019');
    await userEvent.click(await screen.findByText('Использовать мой номер'));
    await expect(screen.getByLabelText('Электронная почта')).toHaveDisplayValue(/@/);
    await expect(screen.queryByLabelText('Телефон')).not.toBeInTheDocument();
  },
};

const addedToFamily = fn();

export const ChildJoinsTheFamilyToo: Story = {
  args: {
    replies: [
      answer(calls.addAdditionalClient, (input) => {
        addedToFamily(input);
        return { id: 77 };
      }),
    ],
  },
  play: async (context) => {
    await ChildWithGuardiansContacts.play?.(context);
    await context.userEvent.click(await screen.findByText('Добавить и в «Семью»'));
    await submit(context.userEvent);
    await screen.findByRole('heading', { name: 'Карты' });
    await expect(addedToFamily).toHaveBeenCalledWith(
      expect.objectContaining({ first_name: 'Әлия', relation_tag: 'child' }),
    );
  },
};

const aliya = { id: 5009, first_name: 'Әлия', last_name: 'О’Нил', date_of_birth: '2019-09-01' };

export const AddedThoughTheReplyWasLost: Story = {
  args: { replies: [dropConnection(calls.addCardMember), answer(calls.card, { ...familyCard(1), members: [aliya] })] },
  play: async (context) => {
    await ChildWithGuardiansContacts.play?.(context);
    await submit(context.userEvent);
    await shows(/теперь участник карты/)();
  },
};

export const FilledFromFamily: Story = {
  args: {
    replies: [answer(calls.card, familyCard(0)), answer(calls.additionalClients, sample.list(familySample.members))],
  },
  play: async ({ userEvent }) => {
    const relatives = await screen.findByRole('group', { name: 'Заполнить из профиля семьи' });
    await userEvent.click(within(relatives).getByRole('button', { name: 'Михаил Демидов' }));
    await expect(screen.getByLabelText('Отчество')).toHaveValue('Олегович');
    await expect(screen.getByLabelText('Дата рождения')).toHaveValue('02.06.2019');
  },
};

export const PhoneAlreadyTaken: Story = {
  args: { replies: [refuse(calls.addCardMember, 409, { message: 'User with this phone already exists' })] },
  play: async ({ userEvent }) => {
    await enterPerson(userEvent, '01091980');
    await expect(screen.queryByText('Использовать мой номер')).not.toBeInTheDocument();
    await userEvent.type(screen.getByLabelText('Телефон'), '9161234567');
    await userEvent.type(screen.getByLabelText('Электронная почта'), 'aliya@example.org');
    await submit(userEvent);
    await waitFor(() => expect(screen.getByLabelText('Телефон')).toHaveAccessibleDescription(/уже существует/));
  },
};
