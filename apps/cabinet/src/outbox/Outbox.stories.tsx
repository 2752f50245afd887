import { answer, calls, dropConnection, events, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import { createFailure } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, spyOn, userEvent, waitFor, within } from 'storybook/test';
import { ScreenFrame, screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { diaryOf } from '../trackers/trackers.fixtures.ts';

export default { title: 'Screens/Bad networks', tags: ['!autodocs'], ...screenStories } satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const MORNING = Date.parse('2027-03-10T08:05+03:00');
const anna = { personId: sample.patient.id, personName: 'Анна Демидова', enteredAt: MORNING };
const held = { failure: createFailure('offline'), isWaiting: false };
const pulse = {
  ...anna,
  kind: 'reading',
  key: 'pulse',
  trackerId: 'pulse',
  reading: { at: MORNING, values: { value: 72 } },
} as const;
const dose = {
  ...anna,
  kind: 'dose',
  key: 'dose',
  courseId: 302,
  courseName: 'Амоксициллин',
  date: '2027-03-10',
  today: '2027-03-10',
  time: '16:00',
  isTaken: true,
} as const;

const click = async (name: string | RegExp) => userEvent.click(await screen.findByRole('button', { name }));
const openList = () => click('Показать неотправленное');

const serverIsDown = {
  path: '/lk/health/water',
  replies: [refuse(events.metricStore['water-balance'], 503), ...diaryOf('water-balance', [], 2000)],
};

export const GlassOfWaterWaits: Story = {
  args: serverIsDown,
  async play() {
    await click(/Стакан/);
    await shows('Не отправлено', 'Отправим, когда появится связь.', /Пока не отправлено: 250.мл, Анна/)();
    // On a phone the waiting entry is below the fold.
    screen.getByText('Не отправлено').scrollIntoView({ block: 'center', behavior: 'instant' });
  },
};

export const StorageFull: Story = {
  args: { ...serverIsDown, isStorageFull: true },
  async play() {
    await click(/Стакан/);
    await shows(/Память браузера заполнена или недоступна/)();
  },
};

export const BorrowedDeviceKeepsNothing: Story = {
  args: { ...serverIsDown, session: 'borrowed' },
  async play() {
    await click(/Стакан/);
    await shows(/Неизвестно, удалось ли сохранить запись/)();
    await expect(screen.queryByText(/Не отправлено/)).toBeNull();
  },
};

export const DoseWaits: Story = {
  args: { path: '/lk/health/medications', unsent: [{ ...dose, ...held }] },
  async play() {
    await shows('Пока не отправлено: 16:00')();
    await expect(screen.getByRole('button', { name: /^16:00/ })).toHaveAttribute('aria-pressed', 'true');
  },
};

export const AllStatesAndARemoval: Story = {
  tags: ['visual'],
  args: {
    path: '/lk/tasks',
    replies: [neverAnswer(events.metricStore.pulse)],
    unsent: [
      { ...pulse, ...held, isWaiting: true },
      { ...dose, failure: createFailure('notFound', { message: 'Этого курса уже нет в дневнике.' }) },
      { ...held, kind: 'message', key: 'long', chatId: 1042, enteredAt: MORNING, text: sample.LONG_TEXT, files: [] },
      { ...held, kind: 'message', key: 'slip', chatId: 1042, enteredAt: MORNING, text: 'Не туда', files: [] },
    ],
  },
  async play() {
    await openList();
    await click('Удалить: Не туда');
    await userEvent.click(within(await screen.findByRole('alertdialog')).getByRole('button', { name: 'Удалить' }));
    const list = await screen.findByRole('list', { name: 'Неотправленные записи' });
    await waitFor(() => expect(list.children).toHaveLength(3));
    await expect(list).toHaveTextContent(
      /Пульс: 72.*Анна Демидова.*08:05.*Ждёт связи.*курса уже нет.*Не принято.*Ждёт повтора/,
    );
    // Whether the press scrolled the list depends on how far the dialog had opened.
    screen.getByText(/^Пока запись в этом списке/).scrollIntoView({ block: 'end' });
  },
};

export const PlainBackEndWaitsForRetry: Story = {
  args: {
    path: '/lk/tasks',
    replies: [refuse(calls.capabilities, 404), answer(events.metricStore.pulse, { ids: [1] })],
    unsent: [pulse],
  },
  async play() {
    await shows(/нажмите «Повторить»/)();
    await openList();
    await click('Повторить');
    await shows('Неотправленных записей нет.')();
  },
};

export const SignOutWarns: Story = {
  args: { path: '/lk/profile', replies: [dropConnection(events.metricStore.pulse)], unsent: [pulse] },
  async play() {
    await click('Выйти из кабинета');
    await expect(await screen.findByRole('alertdialog')).toHaveTextContent(/не отправлено: 1.запись/);
    await click('Выйти и удалить');
    await screen.findByRole('heading', { name: 'Вход/Регистрация' });
  },
};

function BrokenPage(): never {
  throw new Error('A fault in one page');
}

export const PageCrashesInsideTheShell: Story = {
  beforeEach() {
    // React reports every error that a boundary has caught.
    const report = spyOn(console, 'error').mockImplementation(() => {});
    return () => report.mockRestore();
  },
  render: () => (
    <ScreenFrame path="/lk/tasks">
      <BrokenPage />
    </ScreenFrame>
  ),
  play: shows('Страница не открылась', 'Консультации', '112'),
};
