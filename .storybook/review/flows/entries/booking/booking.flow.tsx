import { calls } from '@medcabinet/api/fixtures';
import { createBookingMachine, type BookingSnapshot } from '@medcabinet/flows';
import { BookingScreen } from '../../../../../apps/cabinet/src/booking/BookingScreen.tsx';
import { defineFlow } from '../../model/flow.ts';
import { listOutcomes, timeLists } from '../list-outcomes.ts';
import { looks } from './looks.ts';
import { moves } from './moves.ts';
import { outcomes } from './outcomes.ts';
import { replies } from './replies.ts';
import { task } from './samples.ts';

/** Each fact counts only in the states that lead to its guard: all their combinations would be thousands. */
function situation(snapshot: BookingSnapshot) {
  const { service, topics, slot, doctor, followUp, bill, paymentHint, isPaid } = snapshot.context;
  if (snapshot.matches('resuming')) return bill !== undefined;
  if (snapshot.matches({ payment: 'checking' })) return paymentHint;
  if (snapshot.matches({ payment: 'slotLost' })) return isPaid === true;
  if (snapshot.matches({ payment: 'awaiting' })) return snapshot.context.paymentStatus;
  if (snapshot.matches('choosingTopics')) return topics?.length;
  if (snapshot.matches({ choosingTime: 'picking' })) return doctor ? 'doctor' : [slot !== undefined, followUp];
  if (snapshot.matches('service')) return [service?.availability, followUp];
  return (
    (snapshot.matches('describing') || snapshot.matches('reviewing') || snapshot.matches('submitting')) && followUp
  );
}

export const booking = defineFlow({
  id: 'booking',
  title: 'Booking',
  summary: 'A patient chooses a service, says what is wrong, picks a time, pays if she has to, and is booked.',
  createMachine: ({ pending }) =>
    createBookingMachine({
      start: pending,
      loadSteps: pending,
      book: pending,
      specialists: { loadDetails: pending, setFavourite: pending },
      unfinished: { update: pending, pay: pending, checkPayment: pending, cancel: pending },
      acceptClientCare: pending,
    }),
  // What the link turns out to name is an outcome of `start`.
  input: { key: 'story', link: { taskId: task.id } },
  scene: { path: '/lk/tasks/get', replies },
  render: (props) => <BookingScreen {...props} />,
  moves,
  outcomes,
  lists: { cardServices: listOutcomes(calls.cardServices), ...timeLists },
  looks,
  situation,
});
