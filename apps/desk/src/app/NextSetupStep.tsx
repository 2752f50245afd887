import type { Client } from '@medcabinet/api';
import { Banner, ButtonLink } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { areasQuery, staffQuery } from '../staff/queries.ts';
import { takesBookings } from '../staff/takes-bookings.ts';
import { servicesQuery, tariffsQuery } from '../tariffs/queries.ts';

/** Leads the admin of a new clinic to the first thing that still keeps patients from booking. */
export function NextSetupStep({ client }: { client: Client }) {
  const areas = useQuery(areasQuery(client)).data;
  const staff = useQuery(staffQuery(client)).data;
  const catalogue = useQuery(servicesQuery(client)).data;
  const tariffs = useQuery(tariffsQuery(client)).data;
  if (!areas || !staff || !catalogue || !tariffs) return null;

  const specialists = staff.filter((member) => member.isActive && takesBookings(member, areas));
  const bookable = catalogue.services.filter(
    ({ area, isAvailable }) =>
      isAvailable && catalogue.areas.some(({ name, specialists: count }) => name === area && count > 0),
  );
  const steps = [
    {
      isDone: areas.some(({ kind }) => kind !== 'support'),
      advice: 'Начните с направления, например «Терапия».',
      action: 'Добавить направление',
      href: '/areas/new',
    },
    {
      isDone: specialists.length > 0,
      advice: 'Добавьте специалиста, который будет принимать.',
      action: 'Добавить сотрудника',
      href: '/staff/new',
    },
    {
      isDone: specialists.some(({ weeklyMinutes }) => weeklyMinutes > 0),
      advice: 'Укажите часы приёма специалиста.',
      action: 'Составить расписание',
      href: `/staff/${specialists[0]?.id}/schedule`,
    },
    {
      isDone: bookable.length > 0,
      advice: 'Добавьте услугу и укажите в ней направление специалиста.',
      action: 'Добавить услугу',
      href: '/services/new',
    },
    {
      isDone: tariffs.some(({ serviceIds }) => bookable.some(({ id }) => serviceIds.includes(id))),
      advice: 'Включите услугу в тариф. Его карты можно продавать в кабинете или выдавать в разделе «Карты».',
      action: 'Добавить тариф',
      href: '/tariffs/new',
    },
  ];
  const next = steps.find(({ isDone }) => !isDone);
  if (!next) return null;
  return (
    <Banner
      title={`Пациенты пока не могут записаться: шаг ${steps.indexOf(next) + 1} из ${steps.length}`}
      action={
        <ButtonLink href={next.href} variant="secondary" size="compact">
          {next.action}
        </ButtonLink>
      }
    >
      {next.advice}
    </Banner>
  );
}
