import { answer, calls, cardsSample, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { expectInSight, ON_PHONE } from '../app/in-sight.fixtures.ts';
import { LOGO, showsLogos } from '../app/picture.fixtures.ts';

export default {
  title: 'Screens/Booking',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tasks/get' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const Full: Story = { play: shows('Семейный', 'Терапевт') };

export const CardWithLogo: Story = {
  args: { replies: [answer(calls.cards, sample.list([{ ...cardsSample.certificate, logo: LOGO }]))] },
  play: showsLogos(1),
};

export const DoubledTextOnASmallPhone: Story = {
  globals: { viewport: { value: 'smallPhone' } },
  beforeEach() {
    document.documentElement.style.fontSize = '200%';
    return () => void document.documentElement.style.removeProperty('font-size');
  },
  play: async () => {
    await shows('Терапевт', '112')();
    await waitFor(() => expect(document.documentElement.scrollWidth).toBe(320));
  },
};

export const Loading: Story = { args: { replies: [neverAnswer(calls.cards)] }, play: shows('Загрузка') };

export const Empty: Story = {
  args: { replies: [answer(calls.cards, sample.list([]))] },
  play: shows('Нет действующей карты'),
};

export const ServerFault: Story = { args: { replies: [refuse(calls.cards, 500)] }, play: shows('Повторить') };

/** The route with its real services, where the stories under Flows settle each service by hand. */
export const BookedWithTheCardInTheLink: Story = {
  args: { path: '/lk/tasks/get?cardClientId=501' },
  play: async ({ userEvent }) => {
    const click = async (role: string, name: string | RegExp) =>
      userEvent.click(await screen.findByRole(role, { name }));
    await click('radio', /^Терапевт/);
    await click('button', 'Далее');
    await userEvent.type(await screen.findByLabelText(/Что вас беспокоит/), 'Кашель');
    await click('button', 'Далее');
    await click('radio', /17:30/);
    await click('button', 'Подтвердить');
    await click('button', 'Получить консультацию');
    await shows('Вы записаны', /^Семейный/, 'Настроить уведомления')();
  },
};

export const ServiceInTheLink: Story = {
  args: { path: '/lk/tasks/get?cardClientId=501&serviceId=101' },
  play: async () => {
    await expect(await screen.findByRole('radio', { name: /^Терапевт/ })).toBeChecked();
  },
};

export const FamilyListFailsAndTheHolderStillBooks: Story = {
  args: { replies: [refuse(calls.additionalClients, 404)] },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('radio', { name: /^Терапевт/ }));
    await userEvent.click(screen.getByRole('button', { name: 'Далее' }));
    await shows('Опишите проблему')();
  },
};

type User = Parameters<NonNullable<Story['play']>>[0]['userEvent'];

const clicking = (user: User) => async (role: string, name: string | RegExp) =>
  user.click(await screen.findByRole(role, { name }));

const THERAPIST = '/lk/tasks/get?cardClientId=501&serviceId=101';

const withSteps = (...steps: typeof sample.wireSteps) => answer(calls.taskSchema, { steps });

export const AlreadyBookedAtThatTime: Story = {
  args: {
    path: THERAPIST,
    replies: [
      answer(calls.tasks, sample.list([{ ...sample.openTask, appointment_at: sample.moscow('2027-03-10 17:30') }])),
    ],
  },
  play: async ({ userEvent }) => {
    const click = clicking(userEvent);
    await screen.findByRole('radio', { name: /^Терапевт/, checked: true });
    await click('button', 'Далее');
    await userEvent.type(await screen.findByLabelText(/Что вас беспокоит/), 'Кашель');
    await click('button', 'Далее');
    await click('radio', /17:30/);
    await click('button', 'Подтвердить');
    await shows('На это время у вас уже есть запись', /Терапевт, №\s1042/)();
  },
};

const manyServices = Array.from({ length: 20 }, (_, index) => ({ id: 301 + index, name: `Врач ${index + 1}` }));

const longList = answer(
  calls.cardServices,
  sample.list([{ id: 104, name: 'Дерматолог', medical_area_id: 1, is_serviced: false }, ...manyServices]),
);

export const UnavailableServiceInALongList: Story = {
  globals: ON_PHONE,
  args: { replies: [longList, answer(calls.availableServices, sample.list(manyServices))] },
  play: async ({ userEvent }) => {
    const click = clicking(userEvent);
    await click('radio', /^Дерматолог/);
    await expectInSight(await screen.findByText(/доступны: «Врач 1», «Врач 2», «Врач 3» и другие/));
    await click('button', 'Далее');
    await expectInSight(screen.getByText('Дерматолог'));
  },
};

export const FormRefusedAtTheEndOfALongList: Story = {
  globals: ON_PHONE,
  args: { replies: [longList, refuse(calls.taskSchema, 500)] },
  play: async ({ userEvent }) => {
    const click = clicking(userEvent);
    await click('radio', 'Врач 20');
    screen.getByText('Врач 20').scrollIntoView();
    await click('button', 'Далее');
    await expectInSight(await screen.findByText(/На сервере произошла ошибка/));
  },
};

export const PhoneOnlyServiceIsDialled: Story = {
  play: async ({ userEvent }) => {
    await clicking(userEvent)('radio', /^Врач на дом/);
    await expect(await screen.findByRole('link', { name: 'Позвонить' })).toHaveAttribute('href', 'tel:5070');
  },
};

export const ChoosingACard: Story = {
  play: async ({ userEvent }) => {
    await clicking(userEvent)('button', 'Выбрать карту');
    const dialog = within(await screen.findByRole('dialog'));
    await expect(dialog.getByRole('radio', { name: /^Знакомство/ })).toBeDisabled();
    await userEvent.click(dialog.getByRole('radio', { name: /^Семейный/ }));
    await userEvent.click(dialog.getByRole('button', { name: 'Выбрать' }));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    await expect(screen.getAllByRole('radio')[0]).toHaveAccessibleName(/^Семейный/);
    await expect(screen.getAllByRole('radio')[0]).toBeChecked();
  },
};

export const SoonestVideoTime: Story = {
  args: {
    path: THERAPIST,
    replies: [
      withSteps({
        type_step: 'describe_your_problem',
        data: { fields: [{ type: 'datetime', field: 'video_datetime', required: true }] },
      }),
      answer(calls.videoDates, sample.list([{ date: sample.moscow('2027-03-11 03:00'), enabled: true }])),
      answer(
        calls.videoSchedule,
        sample.list([
          { id: 1, name: '09:00', enabled: false },
          { id: 2, name: '09:30' },
        ]),
      ),
    ],
  },
  play: async ({ userEvent }) => {
    const click = clicking(userEvent);
    await screen.findByRole('radio', { name: /^Терапевт/ });
    await click('button', 'Далее');
    await click('button', 'Выбрать ближайшее время');
    await expect(screen.getByRole('radio', { name: /09:30/ })).toBeChecked();
  },
};

async function openTimeStep(user: User) {
  await screen.findByRole('radio', { name: /^Терапевт/ });
  await clicking(user)('button', 'Далее');
}

const weekendDoctor = { ...sample.secondTherapist, id: 77, first_name: 'Нина', last_name: 'Субботина' };

export const DoctorFreeOnAnotherDay: Story = {
  args: {
    path: THERAPIST,
    replies: [
      withSteps({ type_step: 'date_and_time' }),
      answer(
        calls.specialistsByDates,
        sample.list([{ date: sample.moscow('2027-03-12 03:00'), users: [weekendDoctor] }]),
      ),
    ],
  },
  play: async ({ userEvent }) => {
    await openTimeStep(userEvent);
    await clicking(userEvent)('button', /^12.марта: Нина/);
    await expect(await screen.findByRole('radio', { name: /^12.марта/, checked: true })).toHaveFocus();
  },
};

export const NearestTimesOfADoctor: Story = {
  args: { path: THERAPIST, replies: [withSteps({ type_step: 'date_and_time' })] },
  play: async ({ userEvent }) => {
    await openTimeStep(userEvent);
    await clicking(userEvent)('button', /враче: Елена/);
    await within(await screen.findByRole('dialog')).findByText(/^Среда, 10.марта/);
  },
};

export const LawyerWithNoFreeTime: Story = {
  args: {
    path: THERAPIST,
    replies: [
      answer(calls.cardServices, sample.list([{ id: 101, name: 'Юрист', law_area_id: 7 }])),
      withSteps({ type_step: 'specialists' }),
      answer(calls.availableDates, ({ executor_id: lawyer }) =>
        sample.list([{ date: sample.moscow('2027-03-11 03:00'), enabled: lawyer === undefined }]),
      ),
      answer(
        calls.specialists,
        sample.list([
          {
            user_data: { id: 51, first_name: 'Ирина', last_name: 'Правдина', speciality: 'Юрист' },
            user_slots: [{ id: 1, timeStart: '10:00', enabled: true }],
          },
        ]),
      ),
    ],
  },
  play: async ({ userEvent }) => {
    const click = clicking(userEvent);
    await screen.findByRole('radio', { name: /^Юрист/ });
    await click('button', 'Далее');
    await click('button', /юристе: Ирина/);
    await click('button', 'Записаться');
    await shows(/этот юрист не оказывает консультаций/, 'Другие юристы', /угроза жизни/)();
  },
};
