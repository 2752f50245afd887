import { formatShortName } from '@medcabinet/domain';

export const nameOf = (person: Record<'firstName' | 'lastName', string | null> | null) =>
  formatShortName({ firstName: person?.firstName ?? undefined, lastName: person?.lastName ?? undefined }) || undefined;
