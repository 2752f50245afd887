import {
  formatAnswers,
  formatAppointment,
  formatCardNumber,
  formatFullName,
  formatPhone,
  NBSP,
  type BookingStep,
} from '@medcabinet/domain';
import type { BookingEvent } from '@medcabinet/flows';
import { Button, Card, DescriptionList, Text, useTimeZone, type DescriptionItem } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { profileQuery } from '../profile/queries.ts';
import type { BookingProps } from './BookingPage.tsx';

/** Whose booking it is, with whom and when. Each part can be changed for as long as the machine allows. */
export function BookingSummary({ snapshot, send }: BookingProps) {
  const { card, service, steps, answers, slot } = snapshot.context;
  const profile = useQuery(profileQuery(useClient())).data;
  const timeZone = useTimeZone();

  const change = (what: string, event: BookingEvent) =>
    snapshot.can(event) && (
      <Button variant="quiet" size="compact" aria-label={`Изменить ${what}`} onPress={() => send(event)}>
        Изменить
      </Button>
    );

  function itemsOf(step: BookingStep, stepIndex: number): DescriptionItem[] {
    const edit = { type: 'EDIT_STEP', stepIndex } as const;
    if (step.kind === 'describe') {
      return formatAnswers(step.fields, answers).map(({ label, value }, index) => ({
        label,
        value: <Text multiline>{value}</Text>,
        action: index === 0 && change('описание', edit),
      }));
    }
    if (!slot) return [];
    const time = <Text weight="strong">{formatAppointment(slot.startsAt, timeZone)}</Text>;
    return [
      { label: 'Время', value: time, action: change('время', edit) },
      ...(slot.specialist ? [{ label: 'Врач', value: formatFullName(slot.specialist) }] : []),
    ];
  }

  const items = [
    { label: 'Услуга', value: service?.name, action: change('услугу', { type: 'EDIT_SERVICE' }) },
    ...steps.flatMap(itemsOf),
    { label: 'Карта', value: card && `${card.tariffName}, №${NBSP}${formatCardNumber(card.number)}` },
    ...(profile ? [{ label: 'Владелец карты', value: formatFullName(profile) || formatPhone(profile.phone) }] : []),
  ];
  return (
    <Card>
      <DescriptionList items={items} />
    </Card>
  );
}
