import { formatAppointment, type Instant } from '@medcabinet/domain';
import { DialogField, useTimeZone } from '@medcabinet/ui';
import { useState } from 'react';
import { AnswerTimeDialog } from './AnswerTimeDialog.tsx';

interface AnswerTimeFieldProps {
  label: string;
  value: Instant | undefined;
  onChange: (answerAt: Instant) => void;
}

export function AnswerTimeField({ label, value, onChange }: AnswerTimeFieldProps) {
  const timeZone = useTimeZone();
  const [isOpen, setIsOpen] = useState(false);

  function confirm(answerAt: Instant) {
    onChange(answerAt);
    setIsOpen(false);
  }

  return (
    <>
      <DialogField
        label={label}
        name="datetime"
        isRequired
        value={value === undefined ? undefined : formatAppointment(value, timeZone)}
        placeholder="День и время"
        action={value === undefined ? 'Выбрать' : 'Изменить'}
        onOpen={() => setIsOpen(true)}
      />
      {isOpen && <AnswerTimeDialog value={value} onConfirm={confirm} onClose={() => setIsOpen(false)} />}
    </>
  );
}
