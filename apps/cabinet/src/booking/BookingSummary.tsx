import {
  fieldsOf,
  formatAnswers,
  formatAppointment,
  formatCardNumber,
  formatFullName,
  formatPhone,
  formatPrice,
  formatRelative,
  NBSP,
  type BookingStep,
} from '@medcabinet/domain';
import type { BookingEvent } from '@medcabinet/flows';
import { Button, Card, DescriptionList, Text, useTimeZone, type DescriptionItem } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { useCurrentBill } from '../paid-booking/current-bill.ts';
import { profileQuery } from '../profile/queries.ts';
import type { BookingProps } from './BookingPage.tsx';
import { specialistWords } from './specialist-words.ts';

const row = (label: string, value: ReactNode, action?: ReactNode): DescriptionItem[] =>
  value ? [{ label, value, action }] : [];

const strong = (text: string) => <Text weight="strong">{text}</Text>;
const typed = (text: string) => <Text multiline>{text}</Text>;

/** Whose booking it is, with whom and when. Each part can be changed for as long as the machine allows. */
export function BookingSummary({ snapshot, send }: BookingProps) {
  const { card, service, steps, answers, slot, relative, topics, followUp, price, isPaid } = snapshot.context;
  const profile = useQuery(profileQuery(useClient())).data;
  const holder = profile && (formatFullName(profile) || formatPhone(profile.phone));
  const timeZone = useTimeZone();
  const credit = useCurrentBill(snapshot)?.credit ?? 0;

  const change = (what: string, event: BookingEvent) =>
    snapshot.can(event) && (
      <Button variant="quiet" size="compact" aria-label={`Изменить ${what}`} onPress={() => send(event)}>
        Изменить
      </Button>
    );
  const changeStep = (what: string, stepIndex: number) =>
    stepIndex >= 0 && change(what, { type: 'EDIT_STEP', stepIndex });
  const indexOf = (kind: BookingStep['kind']) => steps.findIndex((step) => step.kind === kind);

  const formRows = steps.flatMap((step, stepIndex) =>
    formatAnswers(fieldsOf([step]), answers).flatMap(({ label, value }, index) =>
      row(label, typed(value), index === 0 && changeStep('описание', stepIndex)),
    ),
  );
  const isFormLeftOut = snapshot.context.task && indexOf('describe') < 0;
  const specialist = slot?.specialist ?? snapshot.context.task?.specialist;
  const namesPatient = relative !== undefined || indexOf('patient') >= 0;

  const items = [
    ...row('Услуга', service?.name, change('услугу', { type: 'EDIT_SERVICE' })),
    ...row('Время', slot && strong(formatAppointment(slot.startsAt, timeZone)), changeStep('время', indexOf('time'))),
    ...row(specialistWords(service).name, specialist && formatFullName(specialist)),
    ...row(
      'Пациент',
      namesPatient && (relative ? formatRelative(relative) : holder),
      changeStep('пациента', indexOf('patient')),
    ),
    ...row('Темы', topics?.map(({ name }) => name).join(', '), changeStep('темы', indexOf('topics'))),
    ...formRows,
    ...row('Описание', isFormLeftOut && answers.description && typed(answers.description)),
    ...row('По обращению', followUp && `№${NBSP}${followUp.taskId}`),
    ...row('Карта', card && `${card.tariffName}\n№${NBSP}${formatCardNumber(card.number)}`),
    ...row('Владелец карты', !namesPatient && holder),
    ...row(isPaid ? 'Оплачено' : 'Стоимость', price !== undefined && strong(formatPrice(price))),
    ...row('С баланса', credit > 0 && formatPrice(credit)),
  ];
  return (
    <Card>
      <DescriptionList items={items} />
    </Card>
  );
}
