import type { WidgetProps } from '../widget/WidgetFrame.tsx';
import { CycleCalendar } from './CycleCalendar.tsx';
import type { CycleMonthProps } from './CycleMonth.tsx';
import { PregnancyCalendar, type PregnancyCalendarProps } from './PregnancyCalendar.tsx';

/** Either cycles or a pregnancy: there is no forecast of menstruation during one. */
export type WomensCalendarProps =
  (CycleMonthProps & WidgetProps & { pregnancy?: never }) | (PregnancyCalendarProps & { cycles?: never });

export function WomensCalendar(props: WomensCalendarProps) {
  return props.pregnancy ? <PregnancyCalendar {...props} /> : <CycleCalendar {...props} />;
}
