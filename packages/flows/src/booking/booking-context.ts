import {
  answersToSend,
  fieldsOf,
  namePatientIn,
  priceIn,
  questionsIn,
  type Answers,
  type Bill,
  type BookingDay,
  type BookingRequest,
  type BookingStep,
  type Failure,
  type Kopecks,
  type PaymentHint,
  type PaymentStatus,
  type Relative,
  type Service,
  type ServiceCard,
  type Slot,
  type Specialist,
  type SpecialistDetails,
  type Task,
  type Topic,
} from '@medcabinet/domain';
import type { BookingLink, BookingReply, BookingStart } from './booking-services.ts';

export interface BookingInput {
  /** Unique to this booking. */
  key: string;
  link?: BookingLink;
  paymentHint?: PaymentHint;
}

export interface BookingContext extends BookingInput, Omit<BookingStart, 'unfinished'> {
  steps: BookingStep[];
  /** Equal to the number of steps once all are passed. */
  stepIndex: number;
  /** Absent when the consultation is for the account holder. */
  relative?: Relative;
  topics?: Topic[];
  answers: Answers;
  /** Only this doctor's times are offered. */
  doctor?: Specialist;
  /** The doctor about whom the patient is reading. */
  shownDoctor?: { specialist: Specialist; details?: SpecialistDetails; failure?: Failure };
  day?: BookingDay;
  slot?: Slot;
  price?: Kopecks;
  /** Until the flow has ended, a task is unfinished: it is updated, and no second one is made. */
  task?: Task;
  /** The slot that the unfinished task occupies. */
  heldSlotId?: number;
  bill?: Bill;
  paymentStatus?: PaymentStatus;
  isPaid?: boolean;
  failure?: Failure;
}

export type BookingEvent =
  | { type: 'CHOOSE_CARD'; card: ServiceCard }
  | { type: 'CHOOSE_SERVICE'; service: Service }
  | { type: 'CHOOSE_PATIENT'; relative?: Relative }
  | { type: 'CHOOSE_TOPICS'; topics: Topic[] }
  | { type: 'DESCRIBE'; answers: Answers }
  | { type: 'CHOOSE_DAY'; day: BookingDay }
  | { type: 'CHOOSE_SLOT'; slot: Slot }
  | { type: 'SLOT_LOST' }
  | { type: 'SHOW_DOCTOR'; specialist: Specialist }
  | { type: 'TOGGLE_FAVOURITE' }
  | { type: 'CHOOSE_DOCTOR' }
  | { type: 'OTHER_DOCTORS' }
  | { type: 'NEXT' }
  | { type: 'BACK' }
  | { type: 'EDIT_SERVICE' }
  | { type: 'EDIT_STEP'; stepIndex: number }
  | { type: 'SUBMIT' }
  | { type: 'PAY' }
  | { type: 'CHECK_PAYMENT'; hint?: PaymentHint }
  | { type: 'CANCEL' }
  | { type: 'CONFIRM' }
  | { type: 'DISMISS' }
  | { type: 'RETRY' };

type Changes = Partial<BookingContext>;

export const withoutTime = { doctor: undefined, day: undefined, slot: undefined } satisfies Changes;

/** What depends on the service goes with it. What the patient wrote stays. */
export const withoutService = {
  ...withoutTime,
  service: undefined,
  steps: [],
  topics: undefined,
  price: undefined,
  failure: undefined,
} satisfies Changes;

/** Also forgets a task whose resumption was begun and then found to be no longer possible. */
export function startedAfresh({ card, service, followUp, relative, storesPatient }: BookingStart): Changes {
  const found = { card, service, followUp, relative, storesPatient };
  return { ...withoutService, ...found, task: undefined, bill: undefined, heldSlotId: undefined };
}

export function resumedWith({ card, followUp, storesPatient, unfinished }: BookingStart): Changes {
  const { slot, bill } = unfinished ?? {};
  return {
    ...unfinished,
    card,
    followUp,
    storesPatient,
    bill,
    day: slot?.day,
    heldSlotId: slot?.id,
    price: bill?.price,
  };
}

export function withSteps({ relative, service }: BookingContext, listed: BookingStep[]): Changes {
  // A lawyer has no patient.
  const steps = listed.filter(({ kind }) => kind !== 'patient' || service?.lawAreaId === undefined);
  const relatives = steps.find((step) => step.kind === 'patient')?.relatives;
  return {
    steps: questionsIn(steps),
    stepIndex: 0,
    price: priceIn(steps),
    relative: relatives?.find(({ id }) => id === relative?.id),
  };
}

/** A task stays with the person for whom it was made, so that question is not asked again. */
export function remainingSteps(steps: BookingStep[]): BookingStep[] {
  return questionsIn(steps).filter(({ kind }) => kind !== 'patient');
}

export function withReply({ steps, slot, price, isPaid }: BookingContext, { task, bill }: BookingReply): Changes {
  // The patient's credit may have paid for it, with no trip to the bank.
  if (!bill) return isPaid || task.isPaid ? { task, bill, price, isPaid: true } : { task, bill, price: undefined };
  const unpaid = { paymentStatus: undefined, paymentHint: undefined, isPaid: false };
  return { ...unpaid, task, bill, price: bill.price, heldSlotId: slot?.id, steps: remainingSteps(steps) };
}

export function stepAskingFor({ steps }: BookingContext, fieldNames: string[]): number {
  return steps.findIndex((step) => fieldsOf([step]).some((field) => fieldNames.includes(field.name)));
}

export function requestOf(context: BookingContext): BookingRequest {
  const { key, card, service, slot, steps, answers, relative, task } = context;
  if (!card || !service) throw new Error('A booking is submitted only after its card and service are chosen');
  // The steps that remain for an unfinished task may leave out the form, whose answers must not be erased.
  const isFormLeftOut = task !== undefined && fieldsOf(steps).length === 0;
  const given = isFormLeftOut ? answers : answersToSend(fieldsOf(steps), answers);
  const structured = fieldsOf(steps).filter(({ type }) => type === 'file' || type === 'datetime');
  return {
    key,
    cardId: card.id,
    tariffId: card.tariffId,
    serviceId: service.id,
    medicalAreaId: service.medicalAreaId,
    lawAreaId: service.lawAreaId,
    slot,
    answers: context.storesPatient ? given : namePatientIn(given, relative),
    structuredFields: structured.length > 0 ? structured : undefined,
    relativeId: relative?.id,
    topicIds: context.topics?.map(({ id }) => id),
    relatedTaskId: context.followUp?.taskId,
    price: context.price,
  };
}
