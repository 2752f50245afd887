import {
  addDays,
  answerDays,
  dateInZone,
  formatAppointment,
  formatDayMonth,
  MOSCOW_ZONE,
  type Instant,
  type PlainDate,
} from '@medcabinet/domain';
import { Button, DayStrip, Dialog, EmptyState, SlotPicker, Stack, Text, useNow, useTimeZone } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { SupportLine } from '../support/SupportLine.tsx';
import { answerTimesQuery } from './queries.ts';

interface AnswerTimeDialogProps {
  value: Instant | undefined;
  onConfirm: (answerAt: Instant) => void;
  onClose: () => void;
}

const skeleton = <SlotPicker slots={[]} value={null} onChange={() => {}} isLoading />;

export function AnswerTimeDialog({ value, onConfirm, onClose }: AnswerTimeDialogProps) {
  const now = useNow();
  const timeZone = useTimeZone();
  const today = dateInZone(now, MOSCOW_ZONE);
  const days = answerDays(now);
  const [chosenDay, setChosenDay] = useState(dateInZone(value ?? now, MOSCOW_ZONE));
  const [chosenAt, setChosenAt] = useState(value);
  const [wasPressedEarly, setWasPressedEarly] = useState(false);
  // The chosen day can leave the list, as today does at midnight.
  const day = days.includes(chosenDay) ? chosenDay : today;
  const nextDay = addDays(day, 1);
  const times = useQuery(answerTimesQuery(useClient(), day));
  const answerAt = times.data?.find(({ startsAt, isEnabled }) => isEnabled && startsAt === chosenAt)?.startsAt;

  function chooseDay(date: PlainDate) {
    setChosenDay(date);
    setChosenAt(undefined);
  }

  const hint = wasPressedEarly ? 'Сначала выберите время' : 'Время не выбрано';
  const actions = (
    <Stack gap={3} grow>
      <Text role="status" tone={!answerAt && wasPressedEarly ? 'danger' : 'default'}>
        {answerAt ? formatAppointment(answerAt, timeZone) : hint}
      </Text>
      <Button isBlocked={!answerAt} onPress={() => (answerAt ? onConfirm(answerAt) : setWasPressedEarly(true))}>
        Подтвердить
      </Button>
    </Stack>
  );

  const toNextDay = (
    <Button variant="secondary" onPress={() => chooseDay(nextDay)}>
      Посмотреть {formatDayMonth(nextDay)}
    </Button>
  );

  return (
    <Dialog isOpen title="Выберите день и время" onClose={onClose} actions={actions}>
      <DayStrip days={days.map((date) => ({ date, isEnabled: true }))} value={day} today={today} onChange={chooseDay} />
      <Loaded query={times} skeleton={skeleton}>
        {(all) =>
          all.some(({ isEnabled }) => isEnabled) ? (
            <SlotPicker
              slots={all.map((time) => ({ ...time, id: String(time.startsAt) }))}
              value={String(answerAt)}
              onChange={(id) => setChosenAt(Number(id))}
            />
          ) : (
            <EmptyState
              drawing="calendar"
              title="В этот день нет свободного времени"
              headingLevel={3}
              action={days.includes(nextDay) ? toNextDay : <SupportLine />}
            />
          )
        }
      </Loaded>
    </Dialog>
  );
}
