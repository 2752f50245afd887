import { addDays, weekdayOf } from '@medcabinet/domain';
import { TODAY } from '../cabinet.fixtures.ts';

/** Today and the next 30 days, with no surgery on Sundays. */
export const MONTH_AHEAD = Array.from({ length: 31 }, (_, index) => addDays(TODAY, index)).map((date) => ({
  date,
  isEnabled: weekdayOf(date) !== 7,
}));
