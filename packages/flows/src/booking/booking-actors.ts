import { fromPromise } from 'xstate';
import { requestOf, type BookingContext } from './booking-context.ts';
import type { BookingServices } from './booking-services.ts';

/** The chart lets no state be entered without what it needs. Should that ever break, the state's error path is taken. */
function present<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('A booking state was entered without what it needs');
  return value;
}

const fromContext = <Output>(run: (context: BookingContext) => Promise<Output>) =>
  fromPromise(async ({ input }: { input: BookingContext }) => run(input));

export const wholeContext = ({ context }: { context: BookingContext }) => context;

export function bookingActors(services: BookingServices) {
  const unfinished = () => present(services.unfinished);
  const specialists = () => present(services.specialists);

  return {
    start: fromContext(({ link = {} }) => services.start(link)),
    loadSteps: fromContext(({ service, task }) => services.loadSteps(present(service).id, task?.id)),
    book: fromContext((context) =>
      context.task ? unfinished().update(context.task.id, requestOf(context)) : services.book(requestOf(context)),
    ),
    loadDoctor: fromContext(({ shownDoctor }) => specialists().loadDetails(present(shownDoctor).specialist.id)),
    setFavourite: fromContext(async ({ shownDoctor }) => {
      const { specialist, details } = present(shownDoctor);
      await specialists().setFavourite(specialist.id, !details?.isFavourite);
    }),
    pay: fromContext(({ task }) => unfinished().pay(present(task).id)),
    checkPayment: fromContext(({ task }) => unfinished().checkPayment(present(task).id)),
    cancel: fromContext(({ task }) => unfinished().cancel(present(task).id)),
    acceptClientCare: fromContext(({ followUp }) => present(services.acceptClientCare)(present(followUp).taskId)),
  };
}
