import type { Area, StaffMember } from '@medcabinet/api';

/** Admins and support staff need no schedule. */
export const takesBookings = ({ areaIds }: Pick<StaffMember, 'areaIds'>, areas: Area[]) =>
  areas.some(({ id, kind }) => kind !== 'support' && areaIds.includes(id));
