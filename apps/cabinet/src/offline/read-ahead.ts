import type { Client } from '@medcabinet/api';
import { calendarBarOf, dateInZone, patientOf } from '@medcabinet/domain';
import type { QueryClient } from '@tanstack/react-query';
import { isShown } from '../diary/module-flags.ts';
import { familyQuery } from '../family/queries.ts';
import { coursesQuery } from '../medicines/queries.ts';
import { profileQuery } from '../profile/queries.ts';
import { womensCalendarQuery } from '../womens-calendar/queries.ts';

/** Reads what entry with no network depends on, so that its copies exist though its pages were never opened. */
export async function readAheadForOffline(client: Client, queries: QueryClient): Promise<void> {
  const { config, session } = client;
  const { token } = session.get();
  const profile = await queries.ensureQueryData(profileQuery(client));
  if (!profile.hasHealth) return;
  const family = await queries.ensureQueryData(familyQuery(client)).catch(() => []);
  const today = dateInZone(Date.now(), Intl.DateTimeFormat().resolvedOptions().timeZone);

  for (const { id, sex, birthDate } of [profile, ...family]) {
    if (session.get().token !== token) return;
    const mayBePregnant = isShown(config, 'WOMAN_CALENDAR') && !calendarBarOf(sex, patientOf({ birthDate }, today));
    await Promise.all([
      mayBePregnant && queries.prefetchQuery(womensCalendarQuery(client, id)),
      isShown(config, 'MEDICINES') && queries.prefetchQuery(coursesQuery(client, id)),
    ]);
  }
}
