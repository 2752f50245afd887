import { importsOf } from '@medcabinet/api';
import type { DiaryImport } from '@medcabinet/domain';
import { createDiaryImportMachine, type DiaryImportEvent } from '@medcabinet/flows';
import { ButtonLink, EmptyState } from '@medcabinet/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { diaryPaths } from '../diary/diary-paths.ts';
import { DiaryPage } from '../diary/DiaryPage.tsx';
import { OwnExtension } from '../diary/OwnExtension.tsx';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { useImportDraft } from './import-draft.ts';
import { ImportScreen } from './ImportScreen.tsx';
import { historyQuery, importQuery } from './queries.ts';

const missing = (
  <EmptyState
    drawing="search"
    title="Импорт не найден"
    action={<ButtonLink href={diaryPaths.imports}>К истории загрузок</ButtonLink>}
  >
    Возможно, его удалили или он из дневника другого человека.
  </EmptyState>
);

function useImportMachine({ id, personId }: DiaryImport) {
  const client = useClient();
  const queries = useQueryClient();
  return useState(() => {
    const imports = importsOf(client, personId);
    const { queryKey } = importQuery(client, personId, id);

    async function change(request: Promise<DiaryImport>) {
      try {
        const changed = await request;
        // An earlier poll must not answer later and take the page a step back.
        await queries.cancelQueries({ queryKey });
        queries.setQueryData(queryKey, changed);
        return changed;
      } catch (error) {
        // Perhaps only the reply was lost.
        void queries.invalidateQueries({ queryKey });
        throw error;
      }
    }

    return createDiaryImportMachine({
      answer: (answers) => change(imports.answer(id, answers)),
      store: (metrics, isOwnerConfirmed) => change(imports.store(id, metrics, isOwnerConfirmed)),
      undo: () => change(imports.undo(id)),
      async discard() {
        await imports.discard(id);
        queries.setQueryData(historyQuery(client, personId).queryKey, (all) => all?.filter((each) => each.id !== id));
      },
    });
  })[0];
}

function OpenImport({ current }: { current: DiaryImport }) {
  const { person } = useDiary();
  const navigate = useNavigate();
  const [owner, noteOwner] = useImportDraft('owner', current.id);
  const input = { current, isOwnerConfirmed: owner.isConfirmed !== undefined };
  const [snapshot, sendToMachine] = useMachine(useImportMachine(current), { input });
  const isDiscarded = snapshot.matches('discarded');

  useEffect(() => sendToMachine({ type: 'UPDATED', current }), [current, sendToMachine]);
  useEffect(() => {
    if (isDiscarded) void navigate(diaryPaths.imports, { replace: true });
  }, [isDiscarded, navigate]);

  function send(event: DiaryImportEvent) {
    if (event.type === 'CONFIRM_OWNER') noteOwner('isConfirmed', 'yes');
    sendToMachine(event);
  }

  return <ImportScreen snapshot={snapshot} send={send} person={person} />;
}

function LoadedImport() {
  const query = useQuery(importQuery(useClient(), useDiary().person.id, Number(useParams().id)));
  return (
    <Loaded query={query} skeleton={<CardsSkeleton />} failureTitle="Не удалось открыть импорт">
      {(current) => (current ? <OpenImport key={current.id} current={current} /> : missing)}
    </Loaded>
  );
}

export function ImportRoute() {
  return (
    <DiaryPage
      title="Импорт файла"
      parent={{ label: 'Импорт измерений', href: diaryPaths.imports }}
      width="narrow"
      isPersonFixed
    >
      <OwnExtension capability="imports">
        <LoadedImport />
      </OwnExtension>
    </DiaryPage>
  );
}
