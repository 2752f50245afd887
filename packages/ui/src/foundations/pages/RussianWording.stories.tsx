import {
  dateInZone,
  formatAppointment,
  formatCount,
  formatDateTime,
  formatDayMonth,
  formatFileSize,
  formatNumber,
  MOSCOW_ZONE,
  NBSP,
} from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useTimeZone } from '../UiProvider/time-zone.ts';
import { Specimen } from './Specimen.fixtures.tsx';

const EVENING = Date.parse('2027-03-10T18:00:00+03:00');

function Formatters() {
  const zone = useTimeZone();
  return (
    <Specimen
      columns={['Function', 'Result']}
      rows={[
        ['formatNumber', [36.6, 5240, -1.5, Number.NaN].map((value) => formatNumber(value)).join(' · ')],
        ['formatCount', [1, 2, 5, 11, 21].map((years) => formatCount(years, ['год', 'года', 'лет'])).join(' · ')],
        ['formatFileSize', [86_016, 1_572_864].map(formatFileSize).join(' · ')],
        ['formatDayMonth', formatDayMonth(dateInZone(EVENING, MOSCOW_ZONE))],
        ['formatDateTime', formatDateTime(EVENING, zone)],
        ['formatAppointment', formatAppointment(EVENING, zone)],
      ]}
    />
  );
}

const meta = {
  title: 'Foundations/Russian wording',
  parameters: {
    guide: {
      use: 'The reader may be ill, worried or over sixty. Address them as «вы», in short sentences. No English, key name or raw server text reaches them.',
      accessibility: [
        'An error names its cause and a way forward, and blames nobody.',
        'A button is a verb that says what will happen.',
        'A missing value is a dash, never a zero.',
      ],
    },
  },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Voice: Story = {
  render: () => (
    <Specimen
      columns={['Rule', 'Write', 'Not']}
      rows={[
        ['Name the cause and the way on', 'Нет связи. Текст сохранён, отправьте ещё раз.', 'Ошибка 503'],
        ['Say what the button does', 'Отменить запись', 'ОК'],
        ['Say what to do next', 'Измерений пока нет. Добавьте первое.', 'Нет данных'],
        ['Describe, do not diagnose', 'Давление выше нормы', 'У вас гипертония'],
        ['Use plain words', 'Введите код из СМС', 'Осуществите ввод кода'],
      ]}
    />
  ),
};

export const Typography: Story = {
  render: () => (
    <Specimen
      columns={['Rule', 'Write', 'Not']}
      rows={[
        ['Angle quotes', 'тариф «Семья»', 'тариф "Семья"'],
        ['The letter ё', 'приём, ещё', 'прием, еще'],
        ['Decimal comma', `36,6${NBSP}°C`, '36.6°C'],
        ['No-break space in thousands and before units', `5${NBSP}240${NBSP}шагов`, '5,240 шагов'],
        ['En dash in ranges', '60–90', '60 - 90'],
        ['24-hour clock', '18:00', '6:00 PM'],
        ['Weeks start on Monday', 'пн, вт, ср…', 'вс, пн, вт…'],
      ]}
    />
  ),
};

/** Computed by `@medcabinet/domain`. The last two follow the time zone in the toolbar. */
export const NumbersAndDates: Story = { render: () => <Formatters /> };
