import {
  canCompleteSteps,
  createFailure,
  failureOf,
  isInconclusive,
  type BookingRequest,
  type FailureReason,
} from '@medcabinet/domain';
import { assign, fromPromise, setup } from 'xstate';
import { stepAskingFor, type BookingContext, type BookingEvent, type BookingServices } from './booking-context.ts';

const ABOUT_CARD_OR_SERVICE: (FailureReason | undefined)[] = ['cardNotUsable', 'cardUsedUp', 'serviceUnavailable'];

const refusedFields = (error: unknown) => Object.keys(failureOf(error).fields ?? {});

export function setupBooking(services: BookingServices) {
  return setup({
    types: {
      context: {} as BookingContext,
      events: {} as BookingEvent,
      /** `key` is unique to this booking. */
      input: {} as { key: string },
    },
    actors: {
      findCard: fromPromise(() => services.findCard()),
      loadSteps: fromPromise(({ input }: { input: number }) => services.loadSteps(input)),
      book: fromPromise(({ input }: { input: BookingRequest }) => services.book(input)),
    },
    actions: {
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined }),
      stepForward: assign({ stepIndex: ({ context }) => context.stepIndex + 1, failure: undefined }),
      stepBack: assign({ stepIndex: ({ context }) => context.stepIndex - 1, failure: undefined }),
      // The patient is told and chooses again: another time is never put in its place.
      dropSlot: assign(({ context }) => ({
        slot: undefined,
        stepIndex: context.steps.findIndex((step) => step.kind === 'time'),
        failure: createFailure('conflict', { reason: 'slotTaken' }),
      })),
      showRefusedAnswers: assign(({ context }, error: unknown) => ({
        stepIndex: stepAskingFor(context, refusedFields(error)),
        failure: failureOf(error),
      })),
    },
    guards: {
      isBookableOnline: ({ context }) => context.service?.availability === 'online',
      hasSlot: ({ context }) => context.slot !== undefined,
      cannotComplete: ({ context }) => !canCompleteSteps(context.steps),
      isBeforeFirstStep: ({ context }) => context.stepIndex < 0,
      isAtDescription: ({ context }) => context.steps[context.stepIndex]?.kind === 'describe',
      isAtTime: ({ context }) => context.steps[context.stepIndex]?.kind === 'time',
      isSlotTaken: ({ context }, error: unknown) =>
        failureOf(error).reason === 'slotTaken' && context.slot !== undefined,
      refusesAnswers: ({ context }, error: unknown) => stepAskingFor(context, refusedFields(error)) >= 0,
      refusesCardOrService: (_, error: unknown) => ABOUT_CARD_OR_SERVICE.includes(failureOf(error).reason),
      isInconclusive: (_, error: unknown) => isInconclusive(failureOf(error)),
    },
  });
}
