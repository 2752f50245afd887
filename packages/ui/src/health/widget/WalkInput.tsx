import type { KeyboardEvent } from 'react';
import { spoken } from './drawing.css.ts';
import { clamp } from './geometry.ts';

interface WalkInputProps {
  label: string;
  index: number;
  count: number;
  /** What a screen reader says for the current place. */
  valueText: string;
  /** How far an arrow moves. With Shift it always moves by one. */
  stride?: number;
  /** How far Page Up and Page Down move. */
  page?: number;
  onChange: (index: number) => void;
  onFocus?: () => void;
}

/** A native range input, because it is the only slider that TalkBack and VoiceOver can step through by touch. */
export function WalkInput({
  label,
  index,
  count,
  valueText,
  stride = 1,
  page = count / 10,
  onChange,
  onFocus,
}: WalkInputProps) {
  function walk(event: KeyboardEvent) {
    const step = event.shiftKey ? 1 : Math.max(1, Math.round(stride));
    const moves: Record<string, number> = {
      ArrowLeft: -step,
      ArrowDown: -step,
      ArrowRight: step,
      ArrowUp: step,
      PageDown: -Math.ceil(page),
      PageUp: Math.ceil(page),
      Home: -count,
      End: count,
    };
    const move = moves[event.key];
    if (move === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    onChange(clamp(index + move, 0, count - 1));
  }
  return (
    <input
      className={spoken}
      type="range"
      min={0}
      max={count - 1}
      value={index}
      aria-label={label}
      aria-valuetext={valueText}
      onChange={(event) => onChange(event.target.valueAsNumber)}
      onKeyDown={walk}
      onFocus={onFocus}
    />
  );
}
