import { assign } from 'xstate';
import { showFailure } from '../failure-params.ts';
import { wholeContext } from './booking-actors.ts';
import { withoutService, withSteps } from './booking-context.ts';
import type { BookingSetup } from './booking-setup.ts';

export const serviceStates = (booking: BookingSetup) =>
  booking.createStateConfig({
    initial: 'choosing',
    on: {
      // Leaving `loadingSteps` stops its request, so a late reply about the earlier choice is never used.
      CHOOSE_CARD: { target: '.choosing', actions: assign(({ event }) => ({ ...withoutService, card: event.card })) },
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
          input: wholeContext,
          onDone: {
            target: '#booking.routing',
            actions: assign(({ context, event }) => withSteps(context, event.output)),
          },
          onError: { target: 'choosing', actions: showFailure },
        },
      },
    },
  });
