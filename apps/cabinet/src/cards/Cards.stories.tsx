import { answer, calls, cardsSample, dropConnection, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { expect, screen, waitFor, within } from 'storybook/test';
import { ScreenFrame, screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { LOGO, showsLogos } from '../app/picture.fixtures.ts';
import { CardsScreen } from './CardsScreen.tsx';

export default {
  title: 'Screens/Cards',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/cards' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;
type User = Parameters<NonNullable<Story['play']>>[0]['userEvent'];

const { certificate, familyCard, members, owner } = cardsSample;
const holding = (...cards: (typeof certificate)[]) => answer(calls.cards, sample.list(cards));

export const Full: Story = {
  tags: ['visual'],
  play: async () => {
    await shows('Остался 21 день', 'Срок истёк', /Анна Демидова \(владелец карты\)/)();
    await waitFor(() => expect(screen.getAllByRole('link', { name: 'Записаться: Терапевт' })).toHaveLength(2));
  },
};

export const WithLogo: Story = {
  args: { replies: [holding({ ...certificate, logo: LOGO })] },
  play: showsLogos(1),
};

export const Loading: Story = { args: { replies: [neverAnswer(calls.cards)] }, play: shows('Загрузка') };

export const Empty: Story = { args: { replies: [holding()] }, play: shows('У вас пока нет карт', 'Выбрать тариф') };

export const ServerFault: Story = { args: { replies: [refuse(calls.cards, 500)] }, play: shows('Повторить') };

export const ServicesFailed: Story = {
  args: { replies: [holding(certificate), refuse(calls.cardServices, 500)] },
  play: shows('Разовая', 'Повторить'),
};

export const OnlyHiddenServices: Story = {
  args: {
    replies: [holding(certificate), answer(calls.cardServices, sample.list([{ id: 1, name: 'Скрытая', group_id: 9 }]))],
  },
  play: shows('Нет доступных услуг', 'Выбрать тариф'),
};

export const ServicesThatAreNotBookedOnline: Story = {
  args: {
    replies: [
      holding(certificate),
      answer(
        calls.cardServices,
        sample.list([...sample.wireServices, { id: 9, name: 'Невролог', is_serviced: false }]),
      ),
    ],
  },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Показать ещё 2' }));
    await shows(/по бесплатному номеру телефона 5070/, /возобновится в апреле/, 'Извините, услуга недоступна')();
  },
};

const oddCards = sample.wireCards.map((card, index) => ({
  ...card,
  card_status_id: index + 1,
  expiration_date: sample.moscow('2027-03-10 23:59'),
  tariff_name: 'Корпоративная программа добровольного медицинского страхования для всей семьи',
}));

export const LongNamesAndBlockedCard: Story = {
  args: { replies: [holding(...oddCards)] },
  play: shows('Истекает сегодня', 'Заблокирована', 'Статус неизвестен', 'Терапевт'),
};

export const SomeoneElsesCard: Story = {
  args: {
    replies: [
      holding({
        ...familyCard(3),
        is_owner: false,
        members: [
          { ...owner, first_name: 'Вера', last_name: 'Л.' },
          { id: 5007, first_name: 'Анна' },
        ],
      }),
    ],
  },
  play: async () => {
    await shows('Вера Л.', 'Владелец карты', 'Терапевт')();
    await expect(screen.queryByRole('button', { name: /Удалить/ })).not.toBeInTheDocument();
    await expect(screen.queryByText('Добавить участника')).not.toBeInTheDocument();
  },
};

export const DeletingFromTheFullList: Story = {
  args: { replies: [holding(familyCard(members.length))] },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: '+2, показать всех' }));
    await expect(screen.getByText('Свободных мест нет')).toBeInTheDocument();
    await expect(await screen.findAllByRole('button', { name: /^Удалить:/ })).toHaveLength(3);
    await userEvent.click(screen.getByRole('button', { name: 'Удалить: Вера Лебедева' }));
    const question = await screen.findByRole('alertdialog', { name: 'Вы действительно хотите удалить пользователя?' });
    await expect(question).toHaveAccessibleDescription(/^Вера Лебедева больше не сможет/);
  },
};

export const DeletionFailed: Story = {
  args: { replies: [holding(familyCard(1)), refuse(calls.deleteCardMember, 500)] },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Удалить: Миша Демидов' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Удалить' }));
    await screen.findByText(/На сервере произошла ошибка/);
  },
};

export const DeletedThoughTheReplyWasLost: Story = {
  args: {
    replies: [holding(familyCard(1)), dropConnection(calls.deleteCardMember), answer(calls.card, familyCard(0))],
  },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Удалить: Миша Демидов' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Удалить' }));
    await shows(/больше не участник карты/)();
  },
};

export const UsedUp: Story = {
  args: { replies: [holding({ ...certificate, used: 1 })] },
  play: async ({ userEvent }) => {
    await shows('Консультации по карте закончились', 'Выбрать тариф')();
    await userEvent.click(screen.getByRole('link', { name: 'Записаться по этой карте' }));
    await screen.findByRole('radio', { name: /^Терапевт/ });
    await shows('Консультации по карте закончились')();
  },
};

async function typeCard(user: User, number: string, code: string) {
  await user.click(await screen.findByRole('button', { name: 'Добавить карту' }));
  await user.type(await screen.findByLabelText('Карта или сертификат'), number);
  await user.type(screen.getByLabelText('Код активации'), code);
}

async function enterCard(user: User, number = '0012-3456-7890', code = '7DF4WN') {
  await typeCard(user, number, code);
  await user.click(screen.getByRole('button', { name: 'Добавить' }));
}

export const Congratulation: Story = {
  tags: ['visual'],
  args: { replies: [holding()] },
  play: async ({ userEvent }) => {
    await enterCard(userEvent);
    const dialog = await screen.findByRole('dialog', { name: 'Поздравляем, карта добавлена!' });
    await expect(within(dialog).getByRole('heading', { name: 'Одна консультация' })).toBeInTheDocument();
  },
};

export const OwnCardAgain: Story = {
  args: { replies: [holding(certificate)] },
  play: async ({ userEvent }) => {
    await shows('Разовая')();
    await enterCard(userEvent);
    await screen.findByRole('dialog', { name: 'Эта карта у вас уже есть' });
  },
};

let heldNow: (typeof certificate)[] = [];

export const AddedThoughTheReplyWasLost: Story = {
  args: { replies: [answer(calls.cards, () => sample.list(heldNow)), dropConnection(calls.addCard)] },
  beforeEach: () => void (heldNow = []),
  play: async ({ userEvent }) => {
    await shows('У вас пока нет карт')();
    heldNow = [certificate];
    await enterCard(userEvent);
    await screen.findByRole('dialog', { name: 'Поздравляем, карта добавлена!' });
  },
};

export const ShortNumberAndCyrillicCode: Story = {
  play: async ({ userEvent }) => {
    await typeCard(userEvent, '12/345', 'АВС123');
    await shows(/не меньше 12 цифр/, /В коде есть русские буквы/)();
  },
};

export const MalformedNumberAndCode: Story = {
  play: async ({ userEvent }) => {
    await enterCard(userEvent, '12ab', '123');
    await shows(/Неверный номер карты/, /Неверный код/)();
  },
};

const refusal = (reply: ReturnType<typeof refuse>, shown: string | RegExp): Story => ({
  args: { replies: [reply] },
  play: async ({ userEvent }) => {
    await enterCard(userEvent);
    await screen.findByText(shown);
    await expect(screen.getByLabelText('Код активации')).toHaveValue('7DF4WN');
  },
});

export const WrongNumberOrCode = refusal(
  refuse(calls.addCard, 422, { message: 'Wrong card number or activation code' }),
  'Неверный номер карты или код активации',
);
export const CardHasOwner = refusal(
  refuse(calls.addCard, 409, { code: 'card_has_owner' }),
  'У этой карты уже есть владелец',
);
export const TooManyGuesses = refusal(
  refuse(calls.addCard, 429, { message: 'Too many attempts' }),
  /Слишком много попыток/,
);
export const CodeRefused = refusal(
  refuse(calls.addCard, 422, { errors: { code_activation: ['Код устарел'] } }),
  'Код устарел',
);
export const RefusedForSeveralCauses = refusal(
  refuse(calls.addCard, 422, { errors: { code_activation: ['Код устарел'], common: ['Карта отозвана'] } }),
  'Карта отозвана',
);
export const UnexplainedRefusal = refusal(refuse(calls.addCard, 400), 'При добавлении карты произошла ошибка');
export const ConnectionLost = refusal(dropConnection(calls.addCard), /Не удалось связаться с сервером/);

export const RefusalGoesWithAnEdit: Story = {
  ...CardHasOwner,
  play: async (context) => {
    await CardHasOwner.play?.(context);
    await context.userEvent.clear(screen.getByLabelText('Код активации'));
    await waitFor(() => expect(screen.queryByText('У этой карты уже есть владелец')).toBeNull());
  },
};

function StateProbe() {
  return <div data-testid="state" data-state={JSON.stringify(useLocation().state)} />;
}

export const OpenedByNavigationOnce: Story = {
  render: () => (
    <ScreenFrame path="/lk/tasks">
      <Routes>
        <Route path="/lk/tasks" element={<Navigate to="/lk/cards" state={{ showAddCard: true }} />} />
        <Route path="/lk/cards" element={<CardsScreen />} />
      </Routes>
      <StateProbe />
    </ScreenFrame>
  ),
  play: async () => {
    await screen.findByRole('dialog', { name: 'Добавить карту' });
    await waitFor(() => expect(screen.getByTestId('state')).toHaveAttribute('data-state', 'null'));
  },
};
