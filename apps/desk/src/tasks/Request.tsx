import type { DeskTask } from '@medcabinet/api';
import {
  dateInZone,
  formatAppointment,
  formatDate,
  formatPhone,
  formatYears,
  fullYearsSince,
} from '@medcabinet/domain';
import { DescriptionList, Text, useNow, useTimeZone } from '@medcabinet/ui';

export function Request({ task: { patient, startsAt, description, answers } }: { task: DeskTask }) {
  const timeZone = useTimeZone();
  const today = dateInZone(useNow(), timeZone);
  const { birthDate } = patient;
  return (
    <DescriptionList
      items={[
        { label: 'Время', value: startsAt && formatAppointment(startsAt, timeZone) },
        // Before the description, which may be long: they can name a patient who is not the card's holder.
        ...answers,
        { label: 'Суть запроса', value: description && <Text multiline>{description}</Text> },
        {
          label: 'Дата рождения владельца карты',
          value: birthDate && `${formatDate(birthDate)} (${formatYears(fullYearsSince(birthDate, today))})`,
        },
        { label: 'Телефон', value: formatPhone(patient.phone) },
      ]}
    />
  );
}
