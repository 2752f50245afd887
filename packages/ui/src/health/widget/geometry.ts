import type { PointerEvent } from 'react';

export function clamp(value: number, least: number, greatest: number): number {
  return Math.max(least, Math.min(greatest, value));
}

/** A share from 0 to 1 as a length that follows its box with no measuring, on a server too. */
export function percent(share: number): string {
  return `${Number((share * 100).toFixed(3))}%`;
}

/** Where the pointer is, in shares of the element that listens. */
export function pointerShare({ currentTarget, clientX, clientY }: PointerEvent): { x: number; y: number } {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}
