import { TRACKERS } from '@medcabinet/domain';
import { createReadingEntryMachine } from '@medcabinet/flows';
import { Page, Text } from '@medcabinet/ui';
import { ReadingEntryScreen } from '../../../../apps/cabinet/src/readings/ReadingEntryScreen.tsx';
import { defineFlow, refusal } from '../model/flow.ts';
import { fill, inTurn, press } from '../stage/gestures.ts';

const at = Date.parse('2027-03-10T11:55+03:00');

const notKept = {
  read: () => undefined,
  write: () => {},
  key: () => 'key',
  forget: () => {},
  handOver: () => () => {},
};

const enter = (label: string, high: number, low: number) =>
  ({
    label: `${label}, ${high}/${low}`,
    event: { type: 'SUBMIT', reading: { at, values: { high, low } } },
    perform: inTurn(fill('Верхнее', String(high)), fill('Нижнее', String(low)), press('Сохранить')),
  }) as const;

const WITHOUT_DIALOG = /^(?![^]*Новая запись)[^]*Диалог записи закрыт/;

export const readingEntry = defineFlow({
  id: 'reading-entry',
  title: 'Reading entry',
  summary: 'A patient records her pressure. A slip is asked about, and urgent advice never waits for the server.',
  createMachine: ({ pending, now }) => createReadingEntryMachine({ now, save: pending }),
  input: { patient: { age: 68 } },
  scene: { path: '/lk/health' },
  render: (props) => (
    <Page title="Здоровье">
      {props.snapshot.status === 'done' && <Text tone="muted">Диалог записи закрыт.</Text>}
      <ReadingEntryScreen
        {...props}
        personName="Анна Демидова"
        request={{}}
        choices={TRACKERS}
        keptFor={() => notKept}
      />
    </Page>
  ),

  moves: {
    choose: {
      label: 'Choose static pressure',
      event: { type: 'CHOOSE', trackerId: 'accurate-pressure' },
      perform: press('Статическое давление'),
    },
    enterOrdinary: enter('Enter an ordinary pressure', 122, 78),
    enterUrgent: enter('Enter a dangerous one', 185, 115),
    enterSwapped: enter('Enter the numbers swapped', 80, 120),
    enterUnusual: enter('Enter an unusual one', 240, 120),
    chooseAnother: {
      label: 'Choose another metric',
      event: { type: 'CHOOSE_ANOTHER' },
      perform: press('Другой показатель'),
    },
    swap: { label: 'Swap the numbers', event: { type: 'SWAP' }, perform: press('Поменять и сохранить') },
    confirm: { label: 'Confirm the value', event: { type: 'CONFIRM' }, perform: press('Да, всё верно') },
    edit: { label: 'Go back to the form', event: { type: 'EDIT' }, perform: press('Исправить') },
    retry: { label: 'Send it again', event: { type: 'RETRY' }, perform: press('Повторить') },
    close: { label: 'Close the dialog', event: { type: 'CLOSE' }, perform: press('Закрыть') },
  },

  outcomes: {
    save: {
      stored: { label: 'It is stored', gives: {} },
      noTariff: refusal('The tariff has ended', 'conflict', undefined, {
        message: 'Дневник здоровья не входит в ваш тариф, или срок действия карты истёк.',
      }),
    },
  },

  looks: {
    choosing: { title: 'Which metric', shows: /Что вы измерили/ },
    editing: { title: 'Form', shows: /Анна Демидова[^]*Верхнее/ },
    swapped: { title: 'Swapped?', shows: /перепутаны местами[^]*120\/80/ },
    unusual: { title: 'Unusual?', shows: /Необычное значение/ },
    saving: { title: 'Saving', shows: /Сохраняется/ },
    unconfirmed: { title: 'Not confirmed', shows: /Сохранение не подтверждено/ },
    failed: { title: 'Refused', shows: /Запись не сохранена/ },
    advised: { title: 'Saved, with advice', shows: /Запись сохранена[^]*Срочно свяжитесь с врачом[^]*112/ },
    saved: { title: 'Saved', shows: WITHOUT_DIALOG },
    closed: { title: 'Closed', shows: WITHOUT_DIALOG },
  },

  situation: ({ context }) => context.entered?.advice !== undefined,
});
