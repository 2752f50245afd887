import type { DeskTask } from '@medcabinet/api';
import {
  dateInZone,
  formatAppointment,
  formatDate,
  formatFullName,
  formatPhone,
  formatYears,
  fullYearsSince,
  sexLabels,
} from '@medcabinet/domain';
import { DescriptionList, Text, useNow, useTimeZone } from '@medcabinet/ui';

export function Request({ task }: { task: DeskTask }) {
  const { patient, relative, holder, startsAt, description, answers } = task;
  const timeZone = useTimeZone();
  const today = dateInZone(useNow(), timeZone);
  const { birthDate } = patient;
  const family = [
    { label: 'Пациент', value: formatFullName(patient) },
    { label: 'Пол', value: patient.sex && sexLabels[patient.sex] },
    { label: 'В чате пишет', value: holder && formatFullName(holder) },
  ];
  return (
    <DescriptionList
      items={[
        ...(relative ? family : []),
        { label: 'Время', value: startsAt && formatAppointment(startsAt, timeZone) },
        // Before the description, which may be long: they can name a patient who is not the card's holder.
        ...answers,
        { label: 'Суть запроса', value: description && <Text multiline>{description}</Text> },
        {
          label: relative ? 'Дата рождения пациента' : 'Дата рождения владельца карты',
          value: birthDate && `${formatDate(birthDate)} (${formatYears(fullYearsSince(birthDate, today))})`,
        },
        { label: 'Телефон', value: formatPhone(patient.phone) },
      ]}
    />
  );
}
