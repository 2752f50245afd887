import type { Area, Client, StaffMember } from '@medcabinet/api';
import { formatFullName, formatNumber, NBSP } from '@medcabinet/domain';
import { Link, StatusChip, Text, type DataColumn } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import { memberQuery } from '../app/member.ts';
import { ScheduleScreen } from '../schedule/ScheduleScreen.tsx';
import { CatalogueRoutes } from '../editing/CatalogueRoutes.tsx';
import { areasQuery, staffQuery } from './queries.ts';
import { STAFF_LIST, StaffEditor } from './StaffEditor.tsx';
import { takesBookings } from './takes-bookings.ts';

function statusOf(member: StaffMember, areas: Area[]) {
  if (!member.isActive) return <StatusChip>Отключён</StatusChip>;
  if (!takesBookings(member, areas))
    return <StatusChip tone="accent">{member.isAdmin ? 'Администратор' : 'Поддержка'}</StatusChip>;
  return member.weeklyMinutes > 0 ? (
    <StatusChip tone="good">Принимает</StatusChip>
  ) : (
    <StatusChip tone="warning">Нет расписания</StatusChip>
  );
}

const hoursOf = ({ weeklyMinutes }: StaffMember) =>
  weeklyMinutes > 0 ? `${formatNumber(weeklyMinutes / 60)}${NBSP}ч в${NBSP}неделю` : 'Составить';

const columnsWith = (areas: Area[]): DataColumn<StaffMember>[] => [
  { header: 'Сотрудник', place: 'title', cell: formatFullName },
  { header: 'Почта', place: 'paragraph', cell: ({ email }) => <Text tone="muted">{email}</Text> },
  {
    header: 'Направления',
    cell: ({ areaIds }) => areas.flatMap(({ id, name }) => (areaIds.includes(id) ? name : [])).join(', ') || '—',
  },
  {
    header: 'Расписание',
    cell: (member) =>
      takesBookings(member, areas) ? <Link href={`/staff/${member.id}/schedule`}>{hoursOf(member)}</Link> : '—',
  },
  { header: 'Статус', place: 'corner', cell: (member) => statusOf(member, areas) },
];

function ScheduleOfMember({ client, staff }: { client: Client; staff: StaffMember[] | undefined }) {
  const id = Number(useParams().id);
  if (!Number.isSafeInteger(id)) return <Navigate to={STAFF_LIST.href} replace />;
  const member = staff?.find((each) => each.id === id);
  const owner = { name: member ? formatFullName(member) : '', list: STAFF_LIST };
  return <ScheduleScreen key={id} client={client} staffId={id} owner={owner} />;
}

export function StaffScreen({ client }: { client: Client }) {
  const staff = useQuery(staffQuery(client));
  const areas = useQuery(areasQuery(client));
  const ownId = useQuery(memberQuery(client)).data?.id;
  const catalogue = (
    <CatalogueRoutes
      title={STAFF_LIST.label}
      href={STAFF_LIST.href}
      addLabel="Добавить сотрудника"
      empty={{ title: 'Сотрудников пока нет', advice: 'Добавьте первого специалиста и составьте его расписание.' }}
      rows={areas.data && staff.data}
      queries={[staff, areas]}
      columns={columnsWith(areas.data ?? [])}
      editor={(row) => (
        <StaffEditor
          key={row?.id}
          client={client}
          member={row}
          areas={areas.data ?? []}
          isOwn={Boolean(row && row.id === ownId)}
        />
      )}
    />
  );
  return (
    <Routes>
      <Route path=":id/schedule" element={<ScheduleOfMember client={client} staff={staff.data} />} />
      <Route path="*" element={catalogue} />
    </Routes>
  );
}
