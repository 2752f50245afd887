import { answer, diarySample, events, medicinesSample, neverAnswer, refuse } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import { ScreenFrame, screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { DiaryProvider } from '../diary/DiaryProvider.tsx';
import { MedicinesScreen } from './MedicinesScreen.tsx';

const PATH = '/lk/health/medications';
const { antibiotic } = medicinesSample;

export default {
  title: 'Screens/Medicines',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: PATH, replies: [diarySample.withDiary] },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const answering = (...replies: NonNullable<Scene['replies']>) => ({ replies: [...replies, diarySample.withDiary] });

const click = async (role: string, name: string | RegExp) => userEvent.click(await screen.findByRole(role, { name }));

async function fill(label: string, text: string) {
  await userEvent.clear(await screen.findByLabelText(label));
  await userEvent.paste(text);
}

async function choose(action: string) {
  await click('button', 'Действия: Амоксициллин');
  await click('menuitem', action);
}

const afternoonDose = () => screen.findByRole('button', { name: /^16:00/ });

export const Today: Story = {
  tags: ['visual'],
  play: shows('Принято 1 из 2, впереди ещё 2', 'Завершён', 'Настроить уведомления'),
};

export const RangeFromTheAddress: Story = {
  args: { path: `${PATH}?from=2027-03-01&to=2027-03-14` },
  play: shows(/^Принято 21 из 23, впереди/),
};

export const Empty: Story = { args: answering(answer(events.medicineList, [])), play: shows('Лекарств пока нет') };

export const Loading: Story = {
  args: answering(neverAnswer(events.medicineList)),
  play: shows('Лекарства', 'Загрузка'),
};

export const ServerFault: Story = {
  args: answering(refuse(events.medicineList, 500)),
  play: shows('Не удалось загрузить лекарства'),
};

const hourly = Array.from({ length: 12 }, (_, hour) => ({ time: `${10 + hour}:00` }));
const longName = `<b>Метилэтилпиридинолагидрохлоридсукцинат</b>, раствор для приёма внутрь 50 мг/мл`;

export const LongNameTwelveTimesADay: Story = {
  args: answering(answer(events.medicineList, [{ ...antibiotic, name: longName, takings: hourly, actualTakings: [] }])),
  play: shows(longName),
};

export const LastNightsDoseUnmarked: Story = {
  args: answering(
    answer(events.medicineList, [{ ...antibiotic, actualTakings: [] }]),
    neverAnswer(events.medicineTake),
  ),
  // There the stories' noon in Moscow is one at night.
  globals: { timeZone: 'America/Los_Angeles' },
  play: async () => {
    await click('button', 'Отметить: Амоксициллин, вчера в 23:30');
    await screen.findByText('Амоксициллин, вчера в 23:30: принято');
    await expect(screen.getByRole('button', { name: /^23:30/ })).toHaveAttribute('aria-pressed', 'false');
  },
};

export const MarkBeingSaved: Story = {
  args: answering(neverAnswer(events.medicineTake)),
  play: async () => {
    await userEvent.dblClick(await afternoonDose());
    await waitFor(async () => expect(await afternoonDose()).toHaveAttribute('aria-disabled', 'true'));
    await expect(await afternoonDose()).toHaveAttribute('aria-pressed', 'true');
  },
};

export const MarkRolledBack: Story = {
  args: answering(refuse(events.medicineTake, 500)),
  play: async () => {
    await userEvent.click(await afternoonDose());
    await screen.findByText(/^16:00: отметка не сохранилась\. На сервере произошла ошибка/);
    await waitFor(async () => expect(await afternoonDose()).toHaveAttribute('aria-pressed', 'false'));
  },
};

export const RepeatedTimeRefused: Story = {
  play: async () => {
    await click('button', 'Добавить лекарство');
    await fill('Название', 'Магний');
    await fill('Время приёма', '8');
    await click('button', 'Добавить время');
    await fill('Время 2-го приёма', '08:00');
    await fill('Сколько дней', '10');
    await click('button', 'Добавить');
    await expect(screen.getByLabelText('Время 2-го приёма')).toHaveAccessibleDescription('Это время уже есть в списке');
  },
};

export const NewTimeStartsTomorrow: Story = {
  tags: ['visual'],
  play: async () => {
    await choose('Изменить');
    await fill('Время 1-го приёма', '09:00');
    await screen.findByText(/начнут действовать завтра: сегодня приём уже отмечен/);
  },
};

export const SaveRefused: Story = {
  args: answering(refuse(events.medicineUpdate, 500)),
  play: async () => {
    await choose('Изменить');
    await fill('За один приём', '0,5');
    await click('button', 'Сохранить');
    await within(screen.getByRole('dialog')).findByText(/На сервере произошла ошибка/);
    await expect(screen.getByLabelText('За один приём')).toHaveValue('0,5');
  },
};

export const ManyTabletsQueried: Story = {
  play: async () => {
    await choose('Изменить');
    await fill('За один приём', '500');
    await click('button', 'Сохранить');
    await screen.findByRole('alertdialog', { name: /^500\s\S+ за один приём\?$/ });
    await click('button', 'Исправить');
    await waitFor(() => expect(screen.queryByRole('alertdialog')).toBeNull());
    await expect(screen.getByLabelText('За один приём')).toHaveValue('500');
  },
};

export const FinishEarly: Story = {
  play: async () => {
    await choose('Завершить досрочно');
    await screen.findByText(/Последний день приёма — сегодня\. Отметки сохранятся/);
  },
};

export const DeleteNamesTheLoss: Story = {
  play: async () => {
    await choose('Удалить');
    await screen.findByText(/Удалятся и отметки о приёме \(7\)/);
  },
};

export const SeenByAnObserver: Story = {
  render: (scene) => (
    <ScreenFrame {...scene}>
      <DiaryProvider accountId={1} person={{ id: 90, name: 'Нина Ветрова', kind: 'observed' }} granted={['MEDICINES']}>
        <MedicinesScreen />
      </DiaryProvider>
    </ScreenFrame>
  ),
  play: async () => {
    await screen.findByText('Текущие курсы');
    await expect(screen.queryAllByRole('button', { name: /^(Действия|Добавить лекарство|\d\d:\d\d)/ })).toEqual([]);
  },
};
