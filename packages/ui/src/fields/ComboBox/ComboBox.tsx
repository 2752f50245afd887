import { fieldMessages } from '@medcabinet/domain';
import { Search as SearchGlyph } from 'lucide-react';
import { useRef, useState } from 'react';
import { ComboBox as AriaComboBox, Group, Input } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Spinner } from '../../foundations/Spinner/Spinner.tsx';
import type { FieldProps, Option } from '../Field/field-props.ts';
import * as styles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import { useDraft } from '../Field/use-draft.ts';
import { useField } from '../Field/use-field.ts';
import { OptionList } from '../OptionList/OptionList.tsx';
import { SearchButtons } from './SearchButtons.tsx';
import { SuggestionsPopover } from './SuggestionsPopover.tsx';
import { useSuggestions, type Search } from './use-suggestions.ts';

export interface ComboBoxProps<Item extends Option = Option> extends FieldProps<Item | null> {
  /** Called once typing pauses. The signal aborts when the reply is no longer wanted. */
  search: Search<Item>;
  /** Accepts text that is not in the list, and makes the value from it. */
  fromText?: (text: string) => Item;
  /** Finds the option that a text names in full, so that one who types it out need not also pick it. */
  recognize?: (text: string) => Item | undefined;
  /** How many characters it takes to start searching. */
  minQueryLength?: number;
  placeholder?: string;
}

/** One of more options than a list can hold, found on a server as the patient types. */
export function ComboBox<Item extends Option>(props: ComboBoxProps<Item>) {
  const { value, search, fromText, recognize, minQueryLength = 2, placeholder, autoFocus, isDisabled } = props;
  const inputRef = useRef<HTMLInputElement>(null);
  const read = (typed: string) => (typed.trim() && (recognize?.(typed.trim()) ?? fromText?.(typed.trim()))) || null;
  const [text, setDraft] = useDraft(value, read, (item) => item.label);
  const [query, setQuery] = useState('');
  const [isPicked, setPicked] = useState(false);
  const [hasOpened, setOpened] = useState(false);
  const isLongEnough = query.length >= minQueryLength;
  const { items, isLoading, hasFailed, retry } = useSuggestions(hasOpened && isLongEnough ? query : undefined, search);
  const field = useField(props, {
    isEmpty: !value,
    problem: !value && text.trim() ? fieldMessages.notInList : undefined,
  });

  function type(next: string) {
    setDraft(next);
    setQuery(next.trim());
    setPicked(false);
    field.change(read(next));
  }

  function choose(key: unknown) {
    const item = items.find((candidate) => candidate.value === key);
    if (!item) return;
    setDraft(undefined);
    setPicked(true);
    field.change(item);
  }

  function clear() {
    type('');
    inputRef.current?.focus();
  }

  function searchAgain() {
    retry();
    inputRef.current?.focus();
  }

  function onOpenChange(isOpen: boolean) {
    setOpened(true);
    if (isOpen && hasFailed) retry();
  }

  function note() {
    if (!isLongEnough) return 'Продолжайте вводить: появятся подсказки';
    if (isLoading) return 'Ищем…';
    const advice = fromText ? ' Можно оставить свой вариант.' : '';
    return hasFailed
      ? `Не удалось загрузить подсказки.${advice}`
      : `Ничего не нашлось.${advice || ' Проверьте написание.'}`;
  }

  return (
    <AriaComboBox
      {...field.root}
      className={styles.field}
      items={items}
      value={isPicked && value ? value.value : null}
      onChange={choose}
      inputValue={text}
      onInputChange={(next) => next !== text && type(next)}
      onOpenChange={onOpenChange}
      autoFocus={autoFocus}
      allowsEmptyCollection
      // Otherwise React Aria erases unmatched text when the field is left.
      allowsCustomValue
    >
      <FieldLayout {...field.layout}>
        <Group className={styles.box}>
          <span className={styles.leading}>{isLoading ? <Spinner /> : <Icon glyph={SearchGlyph} />}</span>
          <Input ref={inputRef} className={styles.input} placeholder={placeholder} />
          <SearchButtons
            onRetry={hasFailed ? searchAgain : undefined}
            onClear={text && !isDisabled ? clear : undefined}
          />
        </Group>
      </FieldLayout>
      <SuggestionsPopover inputRef={inputRef}>
        <OptionList options={items} whenEmpty={note()} />
      </SuggestionsPopover>
    </AriaComboBox>
  );
}
