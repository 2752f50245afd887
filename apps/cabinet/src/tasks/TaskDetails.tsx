import { formatAppointment, formatDateTime, formatFullName, type Task } from '@medcabinet/domain';
import { DescriptionList, Skeleton, SkeletonGroup, Stack, Text, useTimeZone } from '@medcabinet/ui';

const skeleton = (
  <SkeletonGroup>
    <Stack>
      <Skeleton width="medium" />
      <Skeleton width="long" />
      <Skeleton />
    </Stack>
  </SkeletonGroup>
);

export function TaskDetails({ task }: { task: Task | undefined }) {
  const timeZone = useTimeZone();
  if (!task) return skeleton;

  const { startsAt, specialist, description, relative } = task;
  const items = [
    ...(relative ? [{ label: 'Пациент', value: formatFullName(relative) }] : []),
    { label: 'Услуга', value: task.serviceName },
    { label: 'Время', value: startsAt ? formatAppointment(startsAt, timeZone) : 'Смотрите в чате' },
    ...(specialist ? [{ label: 'Врач', value: formatFullName(specialist) }] : []),
    { label: 'Суть запроса', value: description && <Text multiline>{description}</Text> },
    ...task.answers,
    { label: 'Создана', value: formatDateTime(task.createdAt, timeZone) },
  ];
  return <DescriptionList items={items} />;
}
