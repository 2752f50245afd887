import { useCallback, useEffect, useEffectEvent, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { ErrorSummary, type SummaryRow } from './ErrorSummary.tsx';
import { fieldElementsOf, focusField } from './focus-field.ts';
import { FormContext, type FormErrors, type RegisteredField } from './form-context.ts';
import * as styles from './Form.css.ts';

export interface FormProps {
  /** For a submit Button that stands outside the form and names it in `form`. */
  id?: string;
  /** Called only when there are no problems. */
  onSubmit: () => void;
  /**
   * What is wrong with the values now, by field name; compute it on every render. A problem is shown once its field
   * is left or a submit is tried, and it stops the submit. Fields add their own: empty though required, half a phone
   * number, a date out of range.
   */
  problems?: FormErrors;
  /**
   * What the server refused, by field name. An error is shown and focused at once, goes when its field is edited, and
   * never stops a submit. One whose name matches no field goes into the summary. Clear them when a request starts.
   */
  errors?: FormErrors;
  /** Ignores further submits, which Enter in a field could still cause. */
  isPending?: boolean;
  'aria-label'?: string;
  children: ReactNode;
}

const messagesOf = (errors: FormErrors = {}) =>
  Object.entries(errors).flatMap(([name, message]) => (message ? [{ name, message }] : []));

/** Stacks its children, hands each field its message, and leads the patient to the first one. */
export function Form({ onSubmit, problems, errors, isPending, children, ...rest }: FormProps) {
  const formRef = useRef<HTMLFormElement>(null);
  const summaryRef = useRef<HTMLDivElement>(null);
  const hasJustSubmitted = useRef(false);
  const leadsToSummary = useRef(false);
  const [fields] = useState(() => new Map<string, RegisteredField>());
  const [rows, setRows] = useState<SummaryRow[]>([]);
  const [strayNames, setStrayNames] = useState<string[]>([]);

  const register = useCallback(
    (id: string, field: RegisteredField) => {
      fields.set(id, field);
      return () => {
        fields.delete(id);
        // A field that merely changed has registered again by then.
        queueMicrotask(() => {
          const stands = (row: SummaryRow) => fields.get(row.id)?.error === row.message;
          setRows((listed) => (listed.every(stands) ? listed : listed.filter(stands)));
        });
      };
    },
    [fields],
  );

  function namesWithNoField(messages: FormErrors | undefined) {
    const fieldNames = new Set([...fields.values()].map(({ name }) => name));
    return messagesOf(messages)
      .map(({ name }) => name)
      .filter((name) => !fieldNames.has(name));
  }

  function report(messages: FormErrors | undefined) {
    const invalid = fieldElementsOf(formRef.current).flatMap((element) => {
      const id = element.dataset.field ?? '';
      const field = fields.get(id);
      return field?.error ? [{ id, element, label: field.label, message: field.error }] : [];
    });
    const stray = namesWithNoField(messages);
    setRows(invalid.length + stray.length > 1 ? invalid : []);
    setStrayNames(stray);
    if (invalid[0]) focusField(invalid[0].element);
    leadsToSummary.current = !invalid[0];
  }

  // Only now is the summary on the page: a slow phone may take several frames to render it.
  useEffect(() => {
    if (leadsToSummary.current && strayNames[0] && summaryRef.current) focusField(summaryRef.current);
  }, [strayNames]);

  function handleSubmit(event: SyntheticEvent) {
    event.preventDefault();
    // React events cross portals: a form in a dialog would also submit the form that opened it.
    event.stopPropagation();
    if (isPending || hasJustSubmitted.current) return;
    const isBlocked = namesWithNoField(problems).length > 0 || [...fields.values()].some((field) => field.hasProblem);
    if (isBlocked) {
      flushSync(() => fields.forEach((field) => field.onSubmitAttempt()));
      report(problems);
      return;
    }
    flushSync(() => {
      fields.forEach((field) => field.onSubmitAttempt());
      onSubmit();
    });
    // A query library reports `isPending` on a timer, which a second click can outrun. This one is queued behind it.
    hasJustSubmitted.current = true;
    setTimeout(() => (hasJustSubmitted.current = false));
    // Errors that are still there, or that onSubmit has just set.
    report(errors);
  }

  // Compared by content, so that `errors` may be a new object on every render.
  const refusals = JSON.stringify(messagesOf(errors));
  const reportRefusals = useEffectEvent(() => report(errors));
  useEffect(() => {
    if (refusals !== '[]') reportRefusals();
  }, [refusals]);

  const strayMessages = [...messagesOf(problems), ...messagesOf(errors)]
    .filter(({ name }) => strayNames.includes(name))
    .map(({ message }) => message);

  return (
    <form ref={formRef} className={styles.form} noValidate onSubmit={handleSubmit} {...rest}>
      {rows.length + strayMessages.length > 0 && (
        <ErrorSummary ref={summaryRef} rows={rows} messages={[...new Set(strayMessages)]} />
      )}
      <FormContext value={{ problems, errors, register }}>{children}</FormContext>
    </form>
  );
}
