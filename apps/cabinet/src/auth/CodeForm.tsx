import {
  failureMessages,
  fieldMessages,
  formatCount,
  isInconclusive,
  reasonMessages,
  type Failure,
} from '@medcabinet/domain';
import type { CodeConfirmationEvent, CodeConfirmationSnapshot } from '@medcabinet/flows';
import { Banner, Button, CodeField, Countdown, Form, IconRetry, Loader, Text } from '@medcabinet/ui';
import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import type { ActorRef } from 'xstate';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { DemoMessage } from '../codes/DemoMessage.tsx';
import { SupportOffer } from './SupportOffer.tsx';

const CODE_LENGTH = 4;

const LETTER_ALREADY_SENT =
  'Вы уже запрашивали код для этого адреса. Введите его или дождитесь, когда можно будет запросить новый.';

const MAY_HAVE_COME = 'Если код всё же пришёл, введите его. Если нет, отправьте ещё раз.';

interface CodeFormProps {
  actor: ActorRef<CodeConfirmationSnapshot, CodeConfirmationEvent>;
  send: (event: CodeConfirmationEvent) => void;
  submitLabel: string;
  /** The code may be longer than usual, so its end cannot be told and it is never sent by itself. */
  allowsLonger?: boolean;
  /** What the code does cannot be undone, so it waits for a press even when a phone fills it in. */
  isIrreversible?: boolean;
}

type StepProps = Pick<CodeFormProps, 'send'> & { snapshot: CodeConfirmationSnapshot };

function wrongCodeMessage({ message, attemptsLeft }: Failure): string {
  if (attemptsLeft === undefined) return message;
  const left = formatCount(attemptsLeft, ['попытка', 'попытки', 'попыток']);
  return `${message}. ${attemptsLeft === 1 ? 'Осталась' : 'Осталось'} ${left}.`;
}

/** What to say at the field, if the refusal is about the code and is fit to show. */
function refusalOfCode(failure: Failure | undefined): string | undefined {
  if (failure?.reason === 'wrongCode') return wrongCodeMessage(failure);
  return [failure?.fields?.code, failure?.fields?.restore_code].find((text) => text === failure?.message);
}

function CodeEntry({
  snapshot,
  send,
  submitLabel,
  allowsLonger,
  isIrreversible,
}: StepProps & Omit<CodeFormProps, 'actor'>) {
  const [code, setCode] = useState('');
  const [hasTried, setHasTried] = useState(false);
  const { failure, channel } = snapshot.context;
  const isConfirming = snapshot.matches({ sent: 'confirming' });
  const refusal = refusalOfCode(failure);
  const isAlreadySent = failure?.reason === 'codeAlreadySent';
  const isTooShort = code.length < CODE_LENGTH;
  const isRequestUnanswered = !hasTried && failure !== undefined && isInconclusive(failure);

  function submit(entered: string) {
    setHasTried(true);
    send({ type: 'SUBMIT_CODE', code: entered });
  }

  return (
    <>
      {isAlreadySent ? (
        <Banner>{channel === 'sms' ? failure.message : LETTER_ALREADY_SENT}</Banner>
      ) : (
        !refusal && <FailureBanner failure={failure} />
      )}
      <Form
        problems={{
          code: allowsLonger && code !== '' && isTooShort ? fieldMessages.minLength(CODE_LENGTH) : undefined,
        }}
        errors={{ code: refusal }}
        isPending={isConfirming}
        onSubmit={() => submit(code)}
      >
        <CodeField
          label="Код"
          name="code"
          description={isRequestUnanswered ? MAY_HAVE_COME : undefined}
          length={allowsLonger ? undefined : CODE_LENGTH}
          value={code}
          onChange={setCode}
          onComplete={isIrreversible ? undefined : submit}
          isRequired
          autoFocus
        />
        <Button
          type="submit"
          variant={isIrreversible ? 'danger' : undefined}
          isPending={isConfirming}
          isBlocked={allowsLonger ? isTooShort : code.length !== CODE_LENGTH}
        >
          {submitLabel}
        </Button>
      </Form>
    </>
  );
}

function Resend({ snapshot, send }: StepProps) {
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

const takeFocus = (element: HTMLElement | null) => element?.focus();

/** For a message that replaces the field or the button that had the focus. */
function FocusHeir({ children }: { children: ReactNode }) {
  return (
    <div ref={takeFocus} tabIndex={-1}>
      {children}
    </div>
  );
}

function CaptchaFailed({ snapshot, send }: StepProps) {
  const { failure } = snapshot.context;
  return (
    <>
      <FocusHeir>
        <Banner tone="danger" title="Не удалось пройти проверку от роботов">
          СМС не отправлено.{' '}
          {failure?.kind === 'offline' ? failure.message : 'Повторите проверку или выберите другой способ.'}
        </Banner>
      </FocusHeir>
      <Button icon={IconRetry} onPress={() => send({ type: 'RESEND_CODE' })}>
        Повторить проверку
      </Button>
      <SupportOffer question="Проверка не проходит?" />
    </>
  );
}

function NotSent({ snapshot }: StepProps) {
  const { failure, channel } = snapshot.context;
  if (failure?.message === failureMessages.refused || failure?.message === failureMessages.unknown) {
    return <FailureBanner failure={{ ...failure, message: reasonMessages.codeRequestFailed }} />;
  }
  if (failure?.reason !== 'codeRequestFailed') return <FailureBanner failure={failure} />;
  return (
    <Banner tone="danger" title={failure.message}>
      {channel === 'sms'
        ? 'СМС не отправлено: у нас сбой связи или в номере ошибка. Проверьте номер и попробуйте ещё раз: ждать не нужно.'
        : 'Письмо не отправлено. Проверьте адрес и попробуйте ещё раз: ждать не нужно.'}
    </Banner>
  );
}

/** The screen of the code-confirmation machine, whichever flow has invoked it. */
export function CodeForm({ actor, send, ...entry }: CodeFormProps) {
  const snapshot = useSelector(actor, (current) => current);
  const { recipient, failure } = snapshot.context;
  const step = { snapshot, send };

  if (snapshot.matches('solvingCaptcha'))
    return <Loader label="Проверяем, что вы не робот. Нажимать ничего не нужно" />;
  if (snapshot.matches('captchaFailed') || failure?.reason === 'captchaFailed') return <CaptchaFailed {...step} />;
  if (snapshot.matches('requesting')) return <Loader label="Отправляем код" />;

  const isNotSent = snapshot.matches('notSent');
  const isSpent = snapshot.matches({ sent: 'spent' });
  return (
    <>
      {isNotSent && (
        <FocusHeir>
          <NotSent {...step} />
        </FocusHeir>
      )}
      {isSpent && (
        <FocusHeir>
          <Banner tone="danger">{reasonMessages.codeExpired}</Banner>
        </FocusHeir>
      )}
      {!isNotSent && !isSpent && (
        <>
          <DemoMessage recipient={recipient} />
          <CodeEntry {...step} {...entry} />
        </>
      )}
      <Resend {...step} />
    </>
  );
}
