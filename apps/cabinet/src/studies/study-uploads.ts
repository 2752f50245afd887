import { createStudyUploads, type Client, type HealthSocket, type StoredStudy } from '@medcabinet/api';
import { STUDY_MODULES, type StudyKind } from '@medcabinet/domain';
import { useToast, useUploads } from '@medcabinet/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useNavigate } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { refreshDiary } from '../diary/queries.ts';
import { guardUploads } from '../shell/guard-uploads.ts';
import { studyPages, studyPath } from './study-pages.ts';

/** What to tell of a study's sending, which may end after its page has closed. */
export function useSendingNews(kind: StudyKind) {
  const { person } = useDiary();
  const queries = useQueryClient();
  const toast = useToast();
  const { sent, repeated, unsent } = studyPages[kind];
  return {
    stored({ isRepeat }: StoredStudy) {
      void refreshDiary(queries, person.id, STUDY_MODULES[kind]);
      toast({ kind: isRepeat ? 'info' : 'success', message: `${isRepeat ? repeated : sent}: ${person.name}` });
    },
    failedUnseen: () => toast({ kind: 'warning', message: `${unsent}: ${person.name}` }),
  };
}

function createPersonUploads(
  client: Client,
  kind: StudyKind,
  personId: number,
  news: ReturnType<typeof useSendingNews>,
) {
  let open: ((id: number) => void) | undefined;
  let wasStuck = false;
  const uploads = createStudyUploads(client, { kind, personId }, (study) => {
    news.stored(study);
    open?.(study.id);
  });

  function remindIfAway() {
    const isStuck = Boolean(uploads.refusal.get()) || uploads.get().some(({ upload }) => upload?.status === 'failed');
    if (isStuck && !wasStuck && !open) news.failedUnseen();
    wasStuck = isStuck;
  }
  guardUploads(uploads);
  for (const store of [uploads, uploads.refusal]) store.subscribe(remindIfAway);

  return {
    ...uploads,
    /** While this list is on the screen, a study opens once it is stored. */
    attend: (openStudy: (id: number) => void) => {
      open = openStudy;
      return () => void (open = undefined);
    },
  };
}

/** By session, person and kind, outside any page: an upload ends in the diary where it began. */
const bySession = new WeakMap<HealthSocket, Map<string, ReturnType<typeof createPersonUploads>>>();

/** The open diary's uploads of one kind: a `field` for a FileDrop, and the last refused file. */
export function useStudyUploads(kind: StudyKind) {
  const client = useClient();
  const { socket, person } = useDiary();
  const news = useSendingNews(kind);
  const navigate = useNavigate();

  const [uploads] = useState(() => {
    const key = `${kind} ${person.id}`;
    const known = bySession.get(socket) ?? new Map<string, never>();
    const kept = known.get(key) ?? createPersonUploads(client, kind, person.id, news);
    bySession.set(socket, new Map([...known, [key, kept]]));
    return kept;
  });
  useEffect(() => uploads.attend((id) => void navigate(studyPath(kind, id))), [uploads, navigate, kind]);

  const refusal = useSyncExternalStore(uploads.refusal.subscribe, uploads.refusal.get);
  return { field: useUploads(uploads).field, refusal };
}
