import { formatCount, type Failure } from '@medcabinet/domain';
import type { CodeConfirmationEvent, CodeConfirmationSnapshot } from '@medcabinet/flows';
import { Banner, Button, CodeField, Countdown, Form, Loader, Text } from '@medcabinet/ui';
import { useSelector } from '@xstate/react';
import { useState } from 'react';
import type { ActorRef } from 'xstate';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { DemoSms } from './DemoStrip.tsx';

const CODE_LENGTH = 4;

interface CodeFormProps {
  actor: ActorRef<CodeConfirmationSnapshot, CodeConfirmationEvent>;
  send: (event: CodeConfirmationEvent) => void;
  submitLabel: string;
}

type StepProps = Omit<CodeFormProps, 'actor'> & { snapshot: CodeConfirmationSnapshot };

function wrongCodeMessage({ message, attemptsLeft }: Failure): string {
  if (attemptsLeft === undefined) return message;
  const left = formatCount(attemptsLeft, ['попытка', 'попытки', 'попыток']);
  return `${message}. ${attemptsLeft === 1 ? 'Осталась' : 'Осталось'} ${left}.`;
}

function CodeEntry({ snapshot, send, submitLabel }: StepProps) {
  const [code, setCode] = useState('');
  const { failure } = snapshot.context;
  const isConfirming = snapshot.matches({ sent: 'confirming' });
  const isWrong = failure?.reason === 'wrongCode';
  const isAlreadySent = failure?.reason === 'codeAlreadySent';
  const submit = (entered: string) => send({ type: 'SUBMIT_CODE', code: entered });

  return (
    <>
      {isAlreadySent ? <Banner>{failure.message}</Banner> : !isWrong && <FailureBanner failure={failure} />}
      <Form
        errors={{ code: isWrong ? wrongCodeMessage(failure) : undefined }}
        isPending={isConfirming}
        onSubmit={() => submit(code)}
      >
        <CodeField
          label="Код"
          name="code"
          length={CODE_LENGTH}
          value={code}
          onChange={setCode}
          onComplete={submit}
          isRequired
          autoFocus
        />
        <Button type="submit" isPending={isConfirming} isBlocked={code.length !== CODE_LENGTH}>
          {submitLabel}
        </Button>
      </Form>
    </>
  );
}

function Resend({ snapshot, send }: Omit<StepProps, 'submitLabel'>) {
  const { resendAt } = snapshot.context;
  const isOnlyWay = !snapshot.matches({ sent: 'entering' }) && !snapshot.matches({ sent: 'confirming' });
  const button = (
    <Button variant={isOnlyWay ? 'primary' : 'secondary'} onPress={() => send({ type: 'RESEND_CODE' })} fullWidth>
      Отправить код ещё раз
    </Button>
  );
  if (resendAt === undefined || snapshot.matches('notSent')) return button;
  return (
    <Text as="div" tone="muted" align="center">
      <Countdown deadline={resendAt} label="Новый код можно запросить через">
        {button}
      </Countdown>
    </Text>
  );
}

/** The screen of the code-confirmation machine, whichever flow has invoked it. */
export function CodeForm({ actor, send, submitLabel }: CodeFormProps) {
  const snapshot = useSelector(actor, (current) => current);
  if (snapshot.matches('requesting')) return <Loader fill="section" label="Отправляем код" />;

  const takesCode = !snapshot.matches('notSent') && !snapshot.matches({ sent: 'spent' });
  return (
    <>
      {takesCode && <DemoSms recipient={snapshot.context.recipient} />}
      {takesCode ? (
        <CodeEntry snapshot={snapshot} send={send} submitLabel={submitLabel} />
      ) : (
        <FailureBanner failure={snapshot.context.failure} />
      )}
      <Resend snapshot={snapshot} send={send} />
    </>
  );
}
