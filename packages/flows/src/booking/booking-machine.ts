import { assign, type SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';
import { requestOf, withoutService, type BookingServices } from './booking-context.ts';
import { setupBooking } from './booking-setup.ts';

const goBack = { target: 'routing', actions: 'stepBack' } as const;

export function createBookingMachine(services: BookingServices) {
  return setupBooking(services).createMachine({
    id: 'booking',
    context: ({ input }) => ({ key: input.key, steps: [], stepIndex: 0, answers: {} }),
    initial: 'findingCard',
    states: {
      findingCard: {
        description: "The patient's cards are loading.",
        entry: 'clearFailure',
        invoke: {
          id: 'findCard',
          src: 'findCard',
          onDone: [
            {
              guard: ({ event }) => event.output !== undefined,
              target: 'service',
              actions: assign({ card: ({ event }) => event.output }),
            },
            { target: 'noCard' },
          ],
          onError: { target: 'cardsFailed', actions: showFailure },
        },
      },
      cardsFailed: { description: 'The cards could not be loaded.', on: { RETRY: 'findingCard' } },
      noCard: { description: 'There is no usable card to book with.', on: { RETRY: 'findingCard' } },
      service: {
        initial: 'choosing',
        on: {
          // Leaving `loadingSteps` stops its request, so a late reply about the earlier choice is never used.
          CHOOSE_CARD: {
            target: '.choosing',
            actions: assign(({ event }) => ({ ...withoutService, card: event.card })),
          },
          CHOOSE_SERVICE: {
            target: '.choosing',
            actions: assign(({ event }) => ({ ...withoutService, service: event.service })),
          },
        },
        states: {
          choosing: {
            description: 'Asks for the card and one of its services.',
            on: { NEXT: { guard: 'isBookableOnline', target: 'loadingSteps' } },
          },
          loadingSteps: {
            description: 'The server is asked what booking this service takes.',
            entry: 'clearFailure',
            invoke: {
              id: 'loadSteps',
              src: 'loadSteps',
              input: ({ context }) => context.service?.id ?? 0,
              onDone: {
                target: '#booking.routing',
                actions: assign({ steps: ({ event }) => event.output, stepIndex: 0 }),
              },
              onError: { target: 'choosing', actions: showFailure },
            },
          },
        },
      },
      routing: {
        description: "Passes at once to whichever of the server's steps is next.",
        always: [
          { guard: 'cannotComplete', target: 'unsupported' },
          { guard: 'isBeforeFirstStep', target: 'service' },
          { guard: 'isAtDescription', target: 'describing' },
          { guard: 'isAtTime', target: 'choosingTime' },
          { target: 'reviewing' },
        ],
      },
      unsupported: {
        description: 'The service needs something that the cabinet cannot ask for, so support is offered.',
        on: { BACK: 'service' },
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
      choosingTime: {
        description: 'Asks for a day and a free time.',
        on: {
          CHOOSE_DAY: { actions: assign({ day: ({ event }) => event.day, slot: undefined }) },
          CHOOSE_SLOT: { actions: assign(({ event: { slot } }) => ({ slot, day: slot.day, failure: undefined })) },
          SLOT_LOST: { guard: 'hasSlot', actions: 'dropSlot' },
          NEXT: { guard: 'hasSlot', target: 'routing', actions: 'stepForward' },
          BACK: goBack,
        },
      },
      reviewing: {
        description: 'Shows whose booking it is, with whom and when, each part with a way to change it.',
        on: {
          SUBMIT: 'submitting',
          EDIT_SERVICE: { target: 'service', actions: 'clearFailure' },
          EDIT_STEP: {
            target: 'routing',
            actions: assign({ stepIndex: ({ event }) => event.stepIndex, failure: undefined }),
          },
          BACK: goBack,
        },
      },
      submitting: {
        description: 'The booking is with the server.',
        entry: 'clearFailure',
        invoke: {
          id: 'book',
          src: 'book',
          input: ({ context }) => requestOf(context),
          onDone: { target: 'booked', actions: assign({ task: ({ event }) => event.output }) },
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
      booked: { description: 'The server has confirmed the booking.', type: 'final' },
    },
  });
}

export type BookingSnapshot = SnapshotFrom<ReturnType<typeof createBookingMachine>>;
