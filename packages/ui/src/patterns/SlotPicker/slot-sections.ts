import {
  capitalize,
  dateInZone,
  formatDayMonth,
  formatWeekday,
  MOSCOW_ZONE,
  timeInZone,
  type Instant,
} from '@medcabinet/domain';

export interface TimeSlot {
  /** Unique across all groups. */
  id: string;
  startsAt: Instant;
  isEnabled: boolean;
}

interface SlotSection {
  title: string;
  slots: TimeSlot[];
}

/** Up to this many are taken in at a glance, and need no «Утро», «День», «Вечер». */
const FEW_SLOTS = 9;

function partOfDay(time: string): string {
  if (time < '05:00') return 'Ночь';
  if (time < '12:00') return 'Утро';
  return time < '18:00' ? 'День' : 'Вечер';
}

/** Slots in order of time, under titles that name the reader's own date wherever it is not Moscow's. */
export function sectionsOf(slots: readonly TimeSlot[], timeZone: string): SlotSection[] {
  const sections: SlotSection[] = [];
  const localDay = ({ startsAt }: TimeSlot) => dateInZone(startsAt, timeZone);
  const namesDays = slots.some((slot) => localDay(slot) !== dateInZone(slot.startsAt, MOSCOW_ZONE));

  for (const slot of slots.toSorted((a, b) => a.startsAt - b.startsAt)) {
    const part = slots.length > FEW_SLOTS && partOfDay(timeInZone(slot.startsAt, timeZone));
    const day = namesDays && `${formatWeekday(localDay(slot))}, ${formatDayMonth(localDay(slot))} по вашему времени`;
    const title = capitalize([part, day].filter(Boolean).join(' · '));
    const current = sections.at(-1);
    if (current?.title === title) current.slots.push(slot);
    else sections.push({ title, slots: [slot] });
  }
  return sections;
}
