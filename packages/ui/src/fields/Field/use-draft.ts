import { useState } from 'react';

/**
 * Keeps text as it was typed (`36,`, half a date) for as long as it still means `value`, and shows the value itself
 * once the app sets another.
 */
export function useDraft<Value>(
  value: Value | null,
  parse: (text: string) => Value | null,
  format: (value: Value) => string,
) {
  const [draft, setDraft] = useState<string>();
  const show = (shown: Value | null) => (shown === null ? '' : format(shown));
  const isCurrent = draft !== undefined && show(parse(draft)) === show(value);
  const [lastShown, setLastShown] = useState(show(value));
  if (lastShown !== show(value)) {
    setLastShown(show(value));
    if (!isCurrent) setDraft(undefined);
  }
  return [isCurrent ? draft : show(value), setDraft] as const;
}
