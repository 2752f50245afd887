import { formatNumber, NBSP, type LabRange } from '@medcabinet/domain';
import { scaleLinear } from 'd3-scale';
import { clamp } from '../widget/geometry.ts';

const OUTER_SHARE = 0.25;
const MARKER_MARGIN = 0.03;

/** Where the norm and the value stand on the bar. The norm always takes the same room, so that rows line up. */
export function labScale(value: number, { min, max }: LabRange) {
  const least = min ?? (max ?? 0) - Math.abs(max || 1);
  const greatest = max ?? least + Math.abs(least || 1);
  const hasRoomBelow = min !== undefined && (min !== 0 || value < 0);
  const [from, to] = [hasRoomBelow ? OUTER_SHARE : 0, max === undefined ? 1 : 1 - OUTER_SHARE];
  // A norm of one exact value has no length to scale by.
  const share =
    least === greatest ? 0.5 + Math.sign(value - least) * 0.4 : scaleLinear([least, greatest], [from, to])(value);
  return { from, to, marker: clamp(share, MARKER_MARGIN, 1 - MARKER_MARGIN) };
}

export function formatLabRange({ min, max, excludesEdge }: LabRange): string {
  const [least, greatest] = [min, max].map((edge) => (edge === undefined ? '' : formatNumber(edge)));
  if (least && greatest) return least === greatest ? least : `${least}–${greatest}`;
  if (greatest) return `${excludesEdge ? 'меньше' : 'до'}${NBSP}${greatest}`;
  return `${excludesEdge ? 'больше' : 'от'}${NBSP}${least}`;
}
