import {
  canCompleteSteps,
  failureOf,
  isInconclusive,
  type BookingStep,
  type FailureReason,
  type PaymentStatus,
} from '@medcabinet/domain';
import { stepAskingFor, type BookingContext } from './booking-context.ts';
import type { BookingReply, BookingServices, BookingStart } from './booking-services.ts';

interface Now {
  context: BookingContext;
}

const ABOUT_CARD_OR_SERVICE: (FailureReason | undefined)[] = ['cardNotUsable', 'cardUsedUp', 'serviceUnavailable'];

export const refusedFields = (error: unknown) => Object.keys(failureOf(error).fields ?? {});

const isAt =
  (kind: BookingStep['kind']) =>
  ({ context }: Now) =>
    context.steps[context.stepIndex]?.kind === kind;

const paymentIs =
  (...statuses: PaymentStatus[]) =>
  ({ context }: Now) =>
    statuses.some((status) => status === context.paymentStatus);

export function bookingGuards(services: BookingServices) {
  return {
    // Only the task that the link names: a live consultation must never be taken for a draft and overwritten.
    resumesTask: ({ context }: Now, { card, unfinished }: BookingStart) =>
      Boolean(services.unfinished && card && unfinished && unfinished.task.id === context.link?.taskId),
    hasCard: (_: Now, { card }: BookingStart) => card !== undefined,
    isBookableOnline: ({ context }: Now) => context.service?.availability === 'online',
    cannotComplete: ({ context }: Now) =>
      !canCompleteSteps(context.steps) || (context.price !== undefined && !services.unfinished),

    isBeforeFirstStep: ({ context }: Now) => context.stepIndex < 0,
    isAtPatient: isAt('patient'),
    isAtTopics: isAt('topics'),
    isAtDescription: isAt('describe'),
    isAtTime: isAt('time'),
    // A task stays with its card and service: to change those, the patient cancels it.
    hasNoTask: ({ context }: Now) => !context.task,
    canGoBack: ({ context }: Now) => !context.task || context.stepIndex > 0,

    hasTopics: ({ context }: Now) => Boolean(context.topics?.length),
    hasSlot: ({ context }: Now) => context.slot !== undefined,
    // The list shows the patient's own held time as taken.
    hasUnheldSlot: ({ context: { slot, heldSlotId } }: Now) => slot !== undefined && slot.id !== heldSlotId,
    hasDoctor: ({ context }: Now) => context.doctor !== undefined,
    canShowDoctors: () => services.specialists !== undefined,

    isSlotTaken: ({ context }: Now, error: unknown) =>
      failureOf(error).reason === 'slotTaken' && context.slot !== undefined,
    refusesAnswers: ({ context }: Now, error: unknown) => stepAskingFor(context, refusedFields(error)) >= 0,
    refusesCardOrService: ({ context }: Now, error: unknown) =>
      !context.task && ABOUT_CARD_OR_SERVICE.includes(failureOf(error).reason),
    isInconclusive: (_: Now, error: unknown) => isInconclusive(failureOf(error)),

    asksForPayment: (_: Now, { bill }: BookingReply) => bill !== undefined,
    hasBill: ({ context }: Now) => context.bill !== undefined,
    mayStillArrive: ({ context }: Now, status: PaymentStatus) =>
      status === 'unpaid' && context.paymentHint === 'success',
    isPaid: paymentIs('paid'),
    isCancelled: paymentIs('cancelled'),
    isSlotLost: paymentIs('slotLost', 'paidButSlotLost'),
    hasPaymentFailed: (now: Now) => paymentIs('declined')(now) || now.context.paymentHint === 'fail',
    isUnpaid: ({ context }: Now) => !context.isPaid,

    owesClientCareAnswer: ({ context }: Now) => Boolean(context.followUp?.isClientCare && services.acceptClientCare),
  };
}
