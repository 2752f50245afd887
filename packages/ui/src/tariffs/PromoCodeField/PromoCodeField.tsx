import { promoCodeProblem } from '@medcabinet/domain';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { Form } from '../../fields/Form/Form.tsx';
import { TextField } from '../../fields/TextField/TextField.tsx';
import { Card } from '../../layout/Card/Card.tsx';
import * as styles from './PromoCodeField.css.ts';

export interface PromoCodeFieldProps {
  value: string;
  onChange: (value: string) => void;
  /** Never called for an empty code. */
  onApply: () => void;
  /** Given while a code is applied. */
  onRemove?: () => void;
  isPending?: boolean;
  /** Why the code was refused. */
  error?: string;
  /** What the applied code gives. */
  children?: ReactNode;
}

export function PromoCodeField({
  value,
  onChange,
  onApply,
  onRemove,
  isPending,
  error,
  children,
}: PromoCodeFieldProps) {
  const applyRef = useRef<HTMLButtonElement>(null);
  // The code is optional, so an empty field is a problem only once «Применить» is pressed, not when it is left.
  const [problem, setProblem] = useState<string>();

  function submit() {
    const found = promoCodeProblem(value);
    setProblem(found);
    if (!found) onApply();
  }

  function remove() {
    setProblem(undefined);
    applyRef.current?.focus();
    onRemove?.();
  }

  return (
    <Card>
      <Form aria-label="Скидка по коду" errors={{ code: problem ?? error }} isPending={isPending} onSubmit={submit}>
        <div className={styles.row}>
          <div className={styles.field}>
            <TextField name="code" label="Промокод" autoComplete="off" value={value} onChange={onChange} />
          </div>
          <div className={styles.buttons}>
            <Button ref={applyRef} type="submit" variant="secondary" isPending={isPending}>
              Применить
            </Button>
            {onRemove && (
              <Button variant="quiet" aria-label="Убрать промокод" onPress={remove}>
                Убрать
              </Button>
            )}
          </div>
        </div>
      </Form>
      {children}
    </Card>
  );
}
