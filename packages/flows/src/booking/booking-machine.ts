import { assign, type SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';
import { wholeContext } from './booking-actors.ts';
import { remainingSteps, resumedWith, startedAfresh, withoutTime, withReply } from './booking-context.ts';
import type { BookingServices } from './booking-services.ts';
import { editStep, goBack, goOn, output, setupBooking } from './booking-setup.ts';
import { paymentStates } from './payment-states.ts';
import { serviceStates } from './service-states.ts';
import { timeStates } from './time-states.ts';

export function createBookingMachine(services: BookingServices) {
  const booking = setupBooking(services);
  return booking.createMachine({
    id: 'booking',
    context: ({ input }) => ({ ...input, steps: [], stepIndex: 0, answers: {} }),
    initial: 'starting',
    states: {
      starting: {
        description: "The patient's cards are loading, with whatever the link asks for.",
        entry: 'clearFailure',
        invoke: {
          id: 'start',
          src: 'start',
          input: wholeContext,
          onDone: [
            {
              guard: { type: 'resumesTask', params: output },
              target: 'resuming',
              actions: assign(({ event }) => resumedWith(event.output)),
            },
            {
              guard: { type: 'hasCard', params: output },
              target: 'service',
              actions: assign(({ event }) => startedAfresh(event.output)),
            },
            { target: 'noCard' },
          ],
          onError: { target: 'notStarted', actions: showFailure },
        },
      },
      resuming: {
        description: 'The server is asked what remains to be done for the unfinished task.',
        invoke: {
          id: 'loadRemainingSteps',
          src: 'loadSteps',
          input: wholeContext,
          onDone: {
            target: 'resumed',
            actions: assign({ steps: ({ event }) => remainingSteps(event.output) }),
          },
          onError: { target: 'notStarted', actions: showFailure },
        },
      },
      resumed: {
        description: 'Passes on at once. A bill is checked first, because it may have been paid meanwhile.',
        always: [{ guard: 'hasBill', target: 'payment.checking' }, { target: 'routing' }],
      },
      notStarted: { description: 'The cards or the unfinished task could not be loaded.', on: { RETRY: 'starting' } },
      noCard: { description: 'There is no usable card to book with.', on: { RETRY: 'starting' } },
      service: serviceStates(booking),
      routing: {
        description: "Passes at once to whichever of the server's steps is next.",
        always: [
          { guard: 'cannotComplete', target: 'unsupported' },
          { guard: 'isBeforeFirstStep', target: 'service' },
          { guard: 'isAtPatient', target: 'choosingPatient' },
          { guard: 'isAtTopics', target: 'choosingTopics' },
          { guard: 'isAtDescription', target: 'describing' },
          { guard: 'isAtTime', target: 'choosingTime' },
          { target: 'reviewing' },
        ],
      },
      unsupported: {
        description: 'The service needs something that the cabinet cannot ask for, so support is offered.',
        on: { BACK: { guard: 'hasNoTask', target: 'service' } },
      },
      choosingPatient: {
        description: 'Asks who the consultation is for. It begins with the person in the switcher.',
        on: {
          CHOOSE_PATIENT: { actions: assign({ relative: ({ event }) => event.relative }) },
          NEXT: goOn,
          BACK: goBack,
        },
      },
      choosingTopics: {
        description: 'Asks what the patient would like to discuss with a psychologist.',
        on: {
          // Other topics may mean other specialists.
          CHOOSE_TOPICS: { actions: assign(({ event }) => ({ ...withoutTime, topics: event.topics })) },
          NEXT: { ...goOn, guard: 'hasTopics' },
          BACK: goBack,
        },
      },
      describing: {
        description: "Shows the server's form for this service.",
        on: {
          DESCRIBE: {
            target: 'routing',
            actions: [
              assign({ answers: ({ context, event }) => ({ ...context.answers, ...event.answers }) }),
              'stepForward',
            ],
          },
          BACK: goBack,
        },
      },
      choosingTime: timeStates(booking),
      reviewing: {
        description: 'Shows whose booking it is, with whom, when and at what price, with ways to change it.',
        on: {
          SUBMIT: 'submitting',
          EDIT_SERVICE: { guard: 'hasNoTask', target: 'service', actions: 'clearFailure' },
          EDIT_STEP: editStep,
          BACK: goBack,
        },
      },
      submitting: {
        description: 'The booking is with the server, as a new task or as changes to the unfinished one.',
        entry: 'clearFailure',
        invoke: {
          id: 'book',
          src: 'book',
          input: wholeContext,
          onDone: [
            {
              guard: { type: 'asksForPayment', params: output },
              target: 'payment',
              actions: assign(({ context, event }) => withReply(context, event.output)),
            },
            { target: 'finishing', actions: assign(({ context, event }) => withReply(context, event.output)) },
          ],
          onError: [
            { guard: { type: 'isSlotTaken', params: error }, target: 'choosingTime', actions: 'dropSlot' },
            { guard: { type: 'refusesCardOrService', params: error }, target: 'service', actions: showFailure },
            {
              guard: { type: 'refusesAnswers', params: error },
              target: 'describing',
              actions: { type: 'showRefusedAnswers', params: error },
            },
            { guard: { type: 'isInconclusive', params: error }, target: 'unconfirmed', actions: showFailure },
            { target: 'reviewing', actions: showFailure },
          ],
        },
      },
      unconfirmed: {
        description: 'No verdict came, so the booking may exist. Nothing can be changed until that is known.',
        on: { RETRY: 'submitting' },
      },
      payment: paymentStates(booking),
      finishing: {
        description: 'Passes on at once: the booking is made.',
        always: [{ guard: 'owesClientCareAnswer', target: 'answeringClientCare' }, { target: 'booked' }],
      },
      answeringClientCare: {
        description: 'The confirmation is already shown while client care is told "yes". A failure changes nothing.',
        invoke: {
          id: 'acceptClientCare',
          src: 'acceptClientCare',
          input: wholeContext,
          onDone: 'booked',
          onError: 'booked',
        },
      },
      booked: { description: 'The server has confirmed the booking.', type: 'final' },
      cancelled: { description: 'The unpaid booking was given up, or the server let it lapse.', type: 'final' },
    },
  });
}

export type BookingSnapshot = SnapshotFrom<ReturnType<typeof createBookingMachine>>;
