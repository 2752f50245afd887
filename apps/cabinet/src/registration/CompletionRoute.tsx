import { finishRegistration, readPolicy } from '@medcabinet/api';
import { failureOf, isProfileComplete, type Profile } from '@medcabinet/domain';
import { createCompletionMachine } from '@medcabinet/flows';
import { ErrorState, Loader } from '@medcabinet/ui';
import { QueryClient, useQuery } from '@tanstack/react-query';
import { useMachine } from '@xstate/react';
import { useEffect, useLayoutEffect, useState } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useBackButton } from '../app/back-button.ts';
import { useClient } from '../app/client-context.ts';
import { VisitorPage } from '../app/VisitorPage.tsx';
import { profileQuery } from '../profile/queries.ts';
import { nameIn, type Answers } from './completion-answers.ts';
import { CompletionScreen } from './CompletionScreen.tsx';
import { setOwesProfile } from './owed-profile.ts';
import { SignOutButton } from '../outbox/SignOutButton.tsx';
import { entryFrom, type Occasion } from './welcome-state.ts';

const DRAFT = 'completion';

interface Draft {
  answers?: Answers;
  isPastName?: boolean;
}

function IntoCabinet({ occasion }: { occasion?: Occasion }) {
  const client = useClient();
  // A layout effect runs before the redirect, which would otherwise be sent straight back.
  useLayoutEffect(() => setOwesProfile(client, false), [client]);
  return <Navigate {...entryFrom(useLocation(), occasion)} />;
}

function Completion({ profile }: { profile: Profile }) {
  const client = useClient();
  const [{ machine, draft }] = useState(() => ({
    machine: createCompletionMachine({ save: (changes) => finishRegistration(client, changes) }),
    draft: (client.session.readDraft(profile.id, DRAFT) ?? {}) as Draft,
  }));
  const [snapshot, send, actor] = useMachine(machine);
  const [answers, setAnswers] = useState(draft.answers);
  const isComplete = snapshot.matches('complete');
  const isPastName = snapshot.matches('details');

  useEffect(() => {
    if (draft.isPastName && draft.answers) send({ type: 'NEXT', name: nameIn(draft.answers) });
  }, [draft, send]);
  useEffect(() => {
    client.session.writeDraft(profile.id, DRAFT, isComplete ? undefined : { answers, isPastName });
  }, [client, profile.id, answers, isPastName, isComplete]);

  const hasExtraEntry = useBackButton(
    () => actor.getSnapshot().matches('details'),
    () => send({ type: 'BACK' }),
  );

  if (isComplete && !hasExtraEntry) return <IntoCabinet occasion="registration" />;
  return (
    <CompletionScreen snapshot={snapshot} send={send} profile={profile} draft={draft.answers} onType={setAnswers} />
  );
}

/** The rest of registration. A profile that failed to load is not an empty one: nothing is asked until it is known. */
export function CompletionRoute() {
  const [queries] = useState(() => new QueryClient({ defaultOptions: { queries: readPolicy } }));
  const { data: profile, error, isFetching, refetch } = useQuery(profileQuery(useClient()), queries);

  if (profile) return isProfileComplete(profile) ? <IntoCabinet /> : <Completion profile={profile} />;
  if (!error || isFetching) return <Loader fill="screen" label="Открываем анкету" />;
  const { message, detail } = failureOf(error);
  return (
    <VisitorPage title="Анкета не открылась">
      <ErrorState message={message} detail={detail} onRetry={() => void refetch()} />
      <SignOutButton variant="quiet">Выйти</SignOutButton>
    </VisitorPage>
  );
}
