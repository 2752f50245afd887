import { diaryOutboxOf, uniqueKey, unsentStatus } from '@medcabinet/api';
import { failureOf, formatPortion, isSameDose, type Course, type Dose } from '@medcabinet/domain';
import { useToast, type DoseChange, type MedicineCourse } from '@medcabinet/ui';
import { useMutationState, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { causeOf } from '../outbox/unsent-wording.ts';
import { useUnsent } from '../outbox/use-unsent.ts';
import { useCourseWrite } from './queries.ts';
import { showStoredMark, withMark } from './stored-mark.ts';

type FailedChange = DoseChange & { message: string };

/** A quick server has stored the first tap of a double one before the second lands, which would take the mark back. */
const SHORTEST_PENDING_MS = 700;

const isSameMark = (one: DoseChange, other: DoseChange) => one.courseId === other.courseId && isSameDose(one, other);

const stands = (change: DoseChange, taken: readonly Dose[]) =>
  taken.some((dose) => isSameDose(dose, change)) === change.isTaken;

const notSaved = ({ time, isTaken }: Omit<DoseChange, 'courseId'>, cause: string) =>
  `${time}: ${isTaken ? 'отметка не сохранилась' : 'отметка не снята'}. ${cause}`;

/** A mark lies over the stored courses while it is saved or unsent, so a failure rolls back that mark and no other. */
export function useDoseMarks(courses: readonly Course[]) {
  const client = useClient();
  const { accountId, person, today } = useDiary();
  const unsent = useUnsent().filter((entry) => entry.kind === 'dose');
  const nameOf = ({ courseId }: DoseChange) => courses.find(({ id }) => String(id) === courseId)?.name ?? '';
  const queries = useQueryClient();
  const toast = useToast();
  const [failures, setFailures] = useState<FailedChange[]>([]);
  const mutationKey = ['dose', person.id];
  const pending = useMutationState({
    filters: { mutationKey, status: 'pending' },
    select: ({ state }) => state.variables as DoseChange,
  });

  const saving = useCourseWrite(
    async (_, change: DoseChange) => {
      const shortestWait = new Promise((resolve) => setTimeout(resolve, SHORTEST_PENDING_MS));
      const outcome = await diaryOutboxOf(client, accountId).submit({
        kind: 'dose',
        key: uniqueKey(),
        enteredAt: Date.now(),
        personId: person.id,
        personName: person.name,
        courseId: Number(change.courseId),
        courseName: nameOf(change),
        date: change.date,
        time: change.time,
        isTaken: change.isTaken,
        today,
      });
      await shortestWait;
      return outcome;
    },
    {
      mutationKey,
      onSuccess: (outcome, change) =>
        outcome === 'stored' && showStoredMark(queries, person.id, Number(change.courseId), change),
      onError(error, change) {
        const { message: cause, fields } = failureOf(error);
        const message = notSaved(change, fields?.date ?? cause);
        setFailures((earlier) => [...earlier, { ...change, message }]);
        // The patient may have turned to another day, page or person by now.
        toast({ kind: 'error', message: `${person.name}: ${nameOf(change)}, ${message}` });
      },
    },
  );

  function mark(change: DoseChange) {
    // Asked of the cache, which hears of a first tap before React does.
    if (
      queries.isMutating({ mutationKey, predicate: ({ state }) => isSameMark(state.variables as DoseChange, change) })
    )
      return;
    setFailures((earlier) => earlier.filter((failure) => !isSameMark(failure, change)));
    saving.mutate(change);
  }

  function show(course: Course): MedicineCourse {
    const id = String(course.id);
    const changes = pending.filter(({ courseId }) => courseId === id);
    const own = unsent.filter(({ personId, courseId }) => personId === person.id && courseId === course.id);
    const waiting = own.filter((entry) => unsentStatus(entry) !== 'refused');
    const refused = own
      .filter((entry) => !waiting.includes(entry))
      .map((entry) => ({ ...entry, courseId: id, message: notSaved(entry, causeOf(entry)) }));
    return {
      ...course,
      id,
      portion: formatPortion(course),
      earlier: course.earlier.map((each) => ({ ...each, portion: formatPortion(each) })),
      taken: [...waiting, ...changes].reduce(withMark, course.taken),
      pending: changes,
      unsent: waiting.filter((entry) => !changes.some((change) => isSameDose(change, entry))),
      failures: [...failures, ...refused].filter(
        (failure) => failure.courseId === id && !stands(failure, course.taken),
      ),
    };
  }

  return { mark, show };
}
