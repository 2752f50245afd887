import type { DeskTask } from '@medcabinet/api';
import {
  answerTypeNames,
  dateInZone,
  formatAppointment,
  formatCardNumber,
  formatDate,
  formatFullName,
  formatPhone,
  formatYears,
  fullYearsSince,
  NBSP,
  sexLabels,
} from '@medcabinet/domain';
import { AttachedFiles, DescriptionList, Link, Rating, Text, useNow, useTimeZone } from '@medcabinet/ui';

const typed = (text: string | undefined) => text && <Text multiline>{text}</Text>;

/** For rows that most tasks have no use for, where «Не указано» would only be noise. */
const given = <Item extends { value: unknown }>(items: Item[]) => items.filter(({ value }) => value);

export function Request({ task }: { task: DeskTask }) {
  const { patient, relative, holder, startsAt, description, answers, answerType, callAt, callPhone, card } = task;
  const timeZone = useTimeZone();
  const today = dateInZone(useNow(), timeZone);
  const { birthDate } = patient;
  const isConsultation = task.kind === 'consultation';
  const family = [
    { label: 'Пациент', value: formatFullName(patient) },
    { label: 'Пол', value: patient.sex && sexLabels[patient.sex] },
    { label: 'В чате пишет', value: holder && formatFullName(holder) },
  ];
  const feedback = given([
    { label: 'Оценка', value: task.rating && <Rating label="Оценка пациента" value={task.rating} /> },
    { label: 'Благодарность', value: typed(task.thanks) },
    { label: 'Претензия', value: typed(task.claim) },
  ]);
  const howToAnswer = given([
    { label: 'Способ ответа', value: !callPhone && answerType && answerTypeNames[answerType] },
    {
      label: 'Позвонить на номер',
      value: callPhone && <Link href={`tel:+${callPhone}`}>{formatPhone(callPhone)}</Link>,
    },
    { label: callPhone ? 'Когда позвонить' : 'Когда ответить', value: callAt && formatAppointment(callAt, timeZone) },
  ]);
  const appointment = { label: 'Время', value: startsAt && formatAppointment(startsAt, timeZone) };
  return (
    <DescriptionList
      items={[
        ...feedback,
        ...(relative ? family : []),
        ...howToAnswer,
        // A consultation's answers precede the description, which may be long: they can name another patient.
        ...(isConsultation ? [appointment, ...answers] : []),
        { label: 'Суть запроса', value: typed(description) },
        ...given([{ label: 'Файлы', value: task.files?.length && <AttachedFiles files={task.files} /> }]),
        ...(isConsultation ? [] : answers),
        ...given([{ label: 'Карта', value: card && `${card.tariffName}, №${NBSP}${formatCardNumber(card.number)}` }]),
        {
          label: isConsultation ? `Дата рождения ${relative ? 'пациента' : 'владельца карты'}` : 'Дата рождения',
          value: birthDate && `${formatDate(birthDate)} (${formatYears(fullYearsSince(birthDate, today))})`,
        },
        ...(callPhone === patient.phone ? [] : [{ label: 'Телефон', value: formatPhone(patient.phone) }]),
      ]}
    />
  );
}
