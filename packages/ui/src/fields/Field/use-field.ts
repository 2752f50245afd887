import { fieldMessages } from '@medcabinet/domain';
import { use, useId, useLayoutEffect, useState } from 'react';
import { FormContext, type FormErrors } from '../Form/form-context.ts';
import { afterPress } from './after-press.ts';
import type { FieldProps } from './field-props.ts';
import { useLeave } from './use-leave.ts';

interface Verdict {
  isEmpty: boolean;
  /** What the field itself finds wrong, such as half a date. */
  problem?: string;
}

/** Names may come from a server's schema, so `constructor` must not find the prototype's. */
function messageFor(name: string | undefined, messages: FormErrors | undefined) {
  return (name !== undefined && messages && Object.hasOwn(messages, name) && messages[name]) || undefined;
}

/** Holds a mark on a message, and drops it as soon as the message changes. */
function useMark(message: string | undefined) {
  const [marked, setMarked] = useState<string>();
  if (marked !== undefined && marked !== message) setMarked(undefined);
  return [marked !== undefined && marked === message, setMarked] as const;
}

/** Joins a field to its Form and decides which message it shows, and when. */
export function useField<Value>(props: Omit<FieldProps<Value>, 'value'>, verdict: Verdict) {
  const { label, name, description, isRequired, isDisabled } = props;
  const id = useId();
  const form = use(FormContext);

  const missing = isRequired && verdict.isEmpty ? fieldMessages.required : undefined;
  const problem = isDisabled ? undefined : (verdict.problem ?? messageFor(name, form?.problems) ?? missing);
  const refusal = messageFor(name, form?.errors);
  const [isRevealed, reveal] = useMark(problem);
  const [isOutdated, outdate] = useMark(refusal);
  const error = props.error || (isRevealed ? problem : undefined) || (isOutdated ? undefined : refusal);

  const register = form?.register;
  useLayoutEffect(() => {
    const onSubmitAttempt = () => {
      reveal(problem);
      outdate(undefined);
    };
    return register?.(id, { name, label, error, hasProblem: problem !== undefined, onSubmitAttempt });
  }, [register, id, name, label, error, problem, reveal, outdate]);

  const ref = useLeave(() => {
    afterPress(() => reveal(problem));
    props.onBlur?.();
  });

  function change(value: Value) {
    outdate(refusal);
    props.onChange(value);
  }

  return {
    change,
    /** For FieldLayout. */
    layout: { label, description, error },
    /** For the React Aria component at the field's root. */
    root: {
      name,
      isRequired,
      isDisabled,
      // React Aria links a hint that comes later only if it sees this change.
      description,
      isInvalid: error !== undefined,
      validationBehavior: 'aria',
      ref,
      'data-field': id,
      'data-optional': isRequired ? undefined : '',
    } as const,
  };
}
