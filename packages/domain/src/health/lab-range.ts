/** The range printed on the report's row. Either end may be missing. */
export interface LabRange {
  min?: number;
  max?: number;
  /** For a range printed as `< 0.2` or `> 60`, whose edge is itself outside the norm. */
  excludesEdge?: boolean;
}

export type LabState = 'normal' | 'low' | 'high' | 'empty' | 'unrated';

/** A missing value is `empty` and one with no usable range is `unrated`. Neither is ever normal. */
export function labStateOf(value: number | undefined, range: LabRange = {}): LabState {
  if (value === undefined || !Number.isFinite(value)) return 'empty';
  const { min = -Infinity, max = Infinity, excludesEdge } = range;
  if (!(min <= max) || (!Number.isFinite(min) && !Number.isFinite(max))) return 'unrated';
  if (value < min || (excludesEdge && value === min)) return 'low';
  return value > max || (excludesEdge && value === max) ? 'high' : 'normal';
}
