import { createFailure, failureOf } from '@medcabinet/domain';
import { assign, setup } from 'xstate';
import { bookingActors } from './booking-actors.ts';
import { stepAskingFor, type BookingContext, type BookingEvent, type BookingInput } from './booking-context.ts';
import { bookingGuards, refusedFields } from './booking-guards.ts';
import type { BookingServices } from './booking-services.ts';

export function setupBooking(services: BookingServices) {
  return setup({
    types: { context: {} as BookingContext, events: {} as BookingEvent, input: {} as BookingInput },
    actors: bookingActors(services),
    guards: bookingGuards(services),
    delays: { betweenChecks: 5000, fiveMinutes: 300_000 },
    actions: {
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined }),
      stepForward: assign({ stepIndex: ({ context }) => context.stepIndex + 1, failure: undefined }),
      stepBack: assign({ stepIndex: ({ context }) => context.stepIndex - 1, failure: undefined }),
      goToStep: assign((_, stepIndex: number) => ({ stepIndex, failure: undefined })),
      // The patient is told and chooses again: another time is never put in its place.
      dropSlot: assign(({ context: { steps } }) => {
        // The steps that remain for an unfinished task may have left the time out.
        const stepIndex = steps.findIndex((step) => step.kind === 'time');
        return {
          ...(stepIndex < 0
            ? { steps: [...steps, { kind: 'time' as const }], stepIndex: steps.length }
            : { stepIndex }),
          slot: undefined,
          failure: createFailure('conflict', { reason: 'slotTaken' }),
        };
      }),
      showRefusedAnswers: assign(({ context }, error: unknown) => ({
        stepIndex: stepAskingFor(context, refusedFields(error)),
        failure: failureOf(error),
      })),
      changeShownDoctor: assign(({ context: { shownDoctor } }, changes: Partial<BookingContext['shownDoctor']>) => ({
        shownDoctor: shownDoctor && { ...shownDoctor, failure: undefined, ...changes },
      })),
    },
  });
}

export type BookingSetup = ReturnType<typeof setupBooking>;

/** Hands what a service gave to a guard as its `params`. */
export const output = <Output>({ event }: { event: { output: Output } }) => event.output;

export const goOn = { target: '#booking.routing', actions: 'stepForward' } as const;

export const goBack = { guard: 'canGoBack', target: '#booking.routing', actions: 'stepBack' } as const;

export const editStep = {
  target: '#booking.routing',
  actions: { type: 'goToStep', params: ({ event }: { event: { stepIndex: number } }) => event.stepIndex },
} as const;
