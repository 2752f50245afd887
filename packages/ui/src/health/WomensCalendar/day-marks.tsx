import { Baby, Droplet, Sparkle, Sprout } from 'lucide-react';
import type { DayLook } from '../month/MonthGrid.tsx';
import type { LegendEntry } from '../widget/Legend.tsx';
import * as styles from './WomensCalendar.css.ts';

const KINDS = {
  recorded: { label: 'Менструация', look: 'recorded', Glyph: Droplet, isFilled: true },
  expected: { label: 'Прогноз менструации', look: 'expected', Glyph: Droplet, isFilled: false },
  fertile: { label: 'Фертильное окно', look: 'fertile', Glyph: Sprout, isFilled: false },
  ovulation: { label: 'Ожидаемая овуляция', look: 'ovulation', Glyph: Sparkle, isFilled: true },
  due: { label: 'Предполагаемая дата родов', look: 'ovulation', Glyph: Baby, isFilled: false },
} as const;

export type DayKind = keyof typeof KINDS;

function glyphOf(kind: DayKind) {
  const { Glyph, isFilled } = KINDS[kind];
  return <Glyph className={styles.mark} fill={isFilled ? 'currentColor' : 'none'} aria-hidden />;
}

export function labelOf(kind: DayKind): string {
  return KINDS[kind].label;
}

export function lookOfKind(kind: DayKind): DayLook {
  return { description: labelOf(kind).toLowerCase(), className: styles.tile[KINDS[kind].look], marks: glyphOf(kind) };
}

export function legendEntryOf(kind: DayKind): LegendEntry {
  return { label: labelOf(kind), sample: <span className={styles.sample[KINDS[kind].look]}>{glyphOf(kind)}</span> };
}
