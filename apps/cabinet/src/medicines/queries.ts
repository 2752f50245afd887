import { medicinesOf, type Client } from '@medcabinet/api';
import { failureOf } from '@medcabinet/domain';
import { useToast } from '@medcabinet/ui';
import { useMutation, useQuery, useQueryClient, type UseMutationOptions } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { diaryKey, refreshDiary } from '../diary/queries.ts';

type Medicines = ReturnType<typeof medicinesOf>;

/** A mark says whether it is stored or waits in the outbox. */
type Outcome = 'stored' | 'unsent' | void;

export const coursesKey = (personId: number) => diaryKey(personId, 'MEDICINES', 'courses');

export const coursesQuery = (client: Client, personId: number) => ({
  queryKey: coursesKey(personId),
  queryFn: () => medicinesOf(client, personId).list(),
});

export function useCourses() {
  const client = useClient();
  const { person } = useDiary();
  return useQuery(coursesQuery(client, person.id));
}

/** A write that stays pending until the courses have been read again, so that the screen never shows the old ones after it. */
export function useCourseWrite<Input = void>(
  write: (medicines: Medicines, input: Input) => Promise<Outcome>,
  options: Pick<UseMutationOptions<Outcome, Error, Input>, 'mutationKey' | 'onSuccess' | 'onError'> = {},
) {
  const client = useClient();
  const queries = useQueryClient();
  const { person } = useDiary();
  const toast = useToast();
  const isOnScreen = useRef(false);
  useEffect(() => {
    isOnScreen.current = true;
    return () => void (isOnScreen.current = false);
  }, []);

  return useMutation({
    // A dialog that was closed meanwhile can no longer show the failure.
    onError(error) {
      if (!isOnScreen.current)
        toast({
          kind: 'error',
          message: `${person.name}: изменение курса не сохранилось. ${failureOf(error).message}`,
        });
    },
    ...options,
    mutationFn: (input: Input) => write(medicinesOf(client, person.id), input),
    async onSettled(outcome, error) {
      if (outcome === 'unsent') return;
      const refreshed = refreshDiary(queries, person.id, 'MEDICINES');
      // A failure is told at once, and the reading then shows whether the write happened after all.
      if (!error) await refreshed;
    },
  });
}

/** A plain back end keeps one schedule for a course, so a change of it starts a new course. */
export function useSplitsCourses(): boolean {
  const client = useClient();
  const { data } = useQuery({
    queryKey: ['supports', 'medicine-history'],
    queryFn: () => client.supports('medicine-history'),
  });
  return data === false;
}
