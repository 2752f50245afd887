import { birthDateProblem, dateInZone, emailProblem, nameProblems, type Profile } from '@medcabinet/domain';
import type { CompletionEvent, CompletionSnapshot } from '@medcabinet/flows';
import { Button, Form, Loader, Stack, Stepper, TextField, useNow, useTimeZone } from '@medcabinet/ui';
import { useEffect, useState } from 'react';
import { useConnectionNotice } from '../app/connection-notice.tsx';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { VisitorPage } from '../app/VisitorPage.tsx';
import { EnteredPhone } from '../auth/EnteredPhone.tsx';
import { BirthDateField } from '../profile/fields/BirthDateField.tsx';
import { CountryField } from '../profile/fields/CountryField.tsx';
import { NameFields } from '../profile/fields/NameFields.tsx';
import { SexField } from '../profile/fields/SexField.tsx';
import { answersIn, nameIn, type Answers } from './completion-answers.ts';
import { SignOutButton } from '../outbox/SignOutButton.tsx';

const STEPS = ['Знакомство', 'О вас'];

interface CompletionProps {
  snapshot: CompletionSnapshot;
  send: (event: CompletionEvent) => void;
  profile: Partial<Profile> & Pick<Profile, 'phone'>;
  /** What had been typed before a reload. */
  draft?: Answers;
  onType?: (answers: Answers) => void;
}

interface StepProps extends Pick<CompletionProps, 'snapshot' | 'send' | 'profile'> {
  answers: Answers;
  change: (change: Answers) => void;
}

function NameForm({ snapshot, send, profile, answers, change }: StepProps) {
  const name = nameIn(answers);
  const problems = nameProblems(name, profile);
  const isValid = Object.values(name).every(Boolean) && !Object.values(problems).some(Boolean);
  return (
    <Form problems={problems} errors={snapshot.context.failure?.fields} onSubmit={() => send({ type: 'NEXT', name })}>
      <NameFields value={answers} onChange={change} hasMiddleName={false} isOwn />
      <CountryField value={answers.countryCode} onChange={(countryCode) => change({ countryCode })} />
      <Button type="submit" isBlocked={!isValid}>
        Далее
      </Button>
    </Form>
  );
}

function DetailsForm({ snapshot, send, profile, answers, change }: StepProps) {
  const { failure, isPostponed } = snapshot.context;
  const isSaving = snapshot.matches({ details: 'saving' });
  const { sex, birthDate } = answers;
  // A confirmed address is changed only with a code.
  const email = profile.isEmailConfirmed ? undefined : (answers.email ?? '').trim();
  const problems = { email: email ? emailProblem(email) : undefined };
  const today = dateInZone(useNow(), useTimeZone());
  const entered = {
    ...(sex && { sex }),
    ...(birthDate && !birthDateProblem(birthDate, today) && { birthDate }),
    ...(email && !problems.email && { email }),
  };

  return (
    <Form
      problems={problems}
      errors={failure?.fields}
      isPending={isSaving}
      onSubmit={() => send({ type: 'FINISH', details: { sex, birthDate, email } })}
    >
      <SexField value={sex} onChange={(chosen) => change({ sex: chosen })} isRequired />
      <BirthDateField
        value={birthDate}
        stored={profile.birthDate}
        onChange={(date) => change({ birthDate: date })}
        isOwn
        isRequired
      />
      {email !== undefined && (
        <TextField
          label="Электронная почта"
          name="email"
          type="email"
          autoComplete="email"
          description="Подтвердите её потом в профиле, чтобы по ней можно было восстановить пароль."
          value={answers.email ?? ''}
          onChange={(text) => change({ email: text })}
          isRequired
        />
      )}
      {!failure?.fields && <FailureBanner failure={failure} />}
      <Stack gap={3}>
        <Button
          type="submit"
          isPending={isSaving && !isPostponed}
          isBlocked={!sex || !birthDate || email === '' || problems.email !== undefined}
        >
          Завершить регистрацию
        </Button>
        <Button
          variant="secondary"
          isPending={isSaving && isPostponed}
          onPress={() => send({ type: 'LATER', details: entered })}
        >
          Заполнить позже
        </Button>
      </Stack>
    </Form>
  );
}

export function CompletionScreen({ draft, onType, ...props }: CompletionProps) {
  const { snapshot, send, profile } = props;
  const connectionNotice = useConnectionNotice();
  const { name, details } = snapshot.context;
  const [answers, setAnswers] = useState<Answers>({ ...answersIn(profile), ...name, ...details, ...draft });
  const change = (changed: Answers) => setAnswers((typed) => ({ ...typed, ...changed }));
  useEffect(() => onType?.(answers), [onType, answers]);
  const step = { ...props, answers, change };

  if (snapshot.matches('complete')) return <Loader fill="screen" label="Открываем кабинет" />;

  const isAtName = snapshot.matches('name');
  const page = isAtName
    ? {
        title: 'Как вас зовут?',
        subtitle: (
          <>
            Осталось закончить регистрацию для номера <EnteredPhone phone={profile.phone} />
          </>
        ),
      }
    : {
        title: 'Немного о вас',
        subtitle: 'Пол и возраст нужны врачу для консультации. Их можно указать и позже, в профиле.',
        back: { label: 'Назад', onPress: () => send({ type: 'BACK' }) },
      };

  return (
    <VisitorPage {...page}>
      <Stepper steps={STEPS} current={isAtName ? 0 : 1} label="Шаги регистрации" />
      {isAtName ? <NameForm {...step} /> : <DetailsForm {...step} />}
      {connectionNotice}
      <SignOutButton accountId={profile.id} variant="quiet">
        Выйти
      </SignOutButton>
    </VisitorPage>
  );
}
