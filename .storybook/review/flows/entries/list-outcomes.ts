import { answer, calls, dropConnection, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { ListOutcome } from '../model/flow.ts';

type ListCall = (typeof calls)['cardServices' | 'availableDates' | 'availableSlots' | 'taskDates' | 'taskSlots'];

export const listOutcomes = (call: ListCall): Record<string, ListOutcome> => ({
  usual: { label: 'Usual' },
  empty: { label: 'Empty', reply: answer(call, sample.list([])) },
  serverFault: { label: 'Server fault', reply: refuse(call, 500) },
  offline: { label: 'No connection', reply: dropConnection(call) },
  neverAnswers: { label: 'Never answers', reply: neverAnswer(call) },
});

/** What the time picker reads. */
export const timeLists = { days: listOutcomes(calls.availableDates), slots: listOutcomes(calls.availableSlots) };

/** What it reads for a consultation that already exists. */
export const taskTimeLists = { days: listOutcomes(calls.taskDates), slots: listOutcomes(calls.taskSlots) };
