import { TextField, type TextFieldProps } from '@medcabinet/ui';
import { useEffect, useEffectEvent, useState } from 'react';

const SEARCH_DELAY_MS = 300;
const MAX_SEARCH_LENGTH = 200;

interface SearchFieldProps extends Pick<TextFieldProps, 'label' | 'placeholder' | 'value'> {
  /** Called once the typing pauses. */
  onSearch: (search: string) => void;
}

export function SearchField({ value, onSearch, ...field }: SearchFieldProps) {
  const [typed, setTyped] = useState({ text: value, over: value });
  const wanted = typed.text.trim().slice(0, MAX_SEARCH_LENGTH);
  // «Назад» and links change `value` from outside.
  if (typed.over !== value) setTyped({ text: wanted === value ? typed.text : value, over: value });

  const search = useEffectEvent(() => onSearch(wanted));
  useEffect(() => {
    if (wanted === value) return undefined;
    const timer = setTimeout(search, SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [wanted, value]);

  return <TextField {...field} type="search" value={typed.text} onChange={(text) => setTyped({ text, over: value })} />;
}
