import { dateInZone, formatExperience, formatShortName, MOSCOW_ZONE, NBSP, type Specialist } from '@medcabinet/domain';
import { Person, useNow } from '@medcabinet/ui';
import type { ReactNode } from 'react';

interface SpecialistLineProps {
  specialist: Specialist;
  action?: ReactNode;
}

export function SpecialistLine({ specialist, action }: SpecialistLineProps) {
  const experience = formatExperience(specialist, dateInZone(useNow(), MOSCOW_ZONE))?.replace(' ', NBSP);
  return (
    <Person
      name={formatShortName(specialist)}
      detail={[specialist.speciality, experience, specialist.isFavourite && `В${NBSP}избранном`]
        .filter(Boolean)
        .join(' · ')}
      avatarSrc={specialist.avatarUrl}
      action={action}
    />
  );
}
