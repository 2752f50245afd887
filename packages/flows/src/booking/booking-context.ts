import {
  answersToSend,
  fieldsOf,
  type Answers,
  type BookingDay,
  type BookingRequest,
  type BookingStep,
  type Failure,
  type Service,
  type ServiceCard,
  type Slot,
  type Task,
} from '@medcabinet/domain';

/** Each rejects with a `FailureError`. */
export interface BookingServices {
  /** The card to start with, or nothing when the patient has no usable one. */
  findCard: () => Promise<ServiceCard | undefined>;
  loadSteps: (serviceId: number) => Promise<BookingStep[]>;
  book: (request: BookingRequest) => Promise<Task>;
}

export interface BookingContext {
  key: string;
  card?: ServiceCard;
  service?: Service;
  steps: BookingStep[];
  /** Equal to the number of steps once all are passed. */
  stepIndex: number;
  answers: Answers;
  day?: BookingDay;
  slot?: Slot;
  failure?: Failure;
  task?: Task;
}

export type BookingEvent =
  | { type: 'CHOOSE_CARD'; card: ServiceCard }
  | { type: 'CHOOSE_SERVICE'; service: Service }
  | { type: 'DESCRIBE'; answers: Answers }
  | { type: 'CHOOSE_DAY'; day: BookingDay }
  | { type: 'CHOOSE_SLOT'; slot: Slot }
  | { type: 'SLOT_LOST' }
  | { type: 'NEXT' }
  | { type: 'BACK' }
  | { type: 'EDIT_SERVICE' }
  | { type: 'EDIT_STEP'; stepIndex: number }
  | { type: 'SUBMIT' }
  | { type: 'RETRY' };

/** What depends on the service goes with it. What the patient wrote stays. */
export const withoutService = {
  service: undefined,
  steps: [],
  day: undefined,
  slot: undefined,
  failure: undefined,
} satisfies Partial<BookingContext>;

export function stepAskingFor({ steps }: BookingContext, fieldNames: string[]): number {
  return steps.findIndex((step) => fieldsOf([step]).some((field) => fieldNames.includes(field.name)));
}

export function requestOf({ key, card, service, slot, steps, answers }: BookingContext): BookingRequest {
  if (!card || !service) throw new Error('A booking is submitted only after its card and service are chosen');
  return {
    key,
    cardId: card.id,
    tariffId: card.tariffId,
    serviceId: service.id,
    medicalAreaId: service.medicalAreaId,
    slot,
    answers: answersToSend(fieldsOf(steps), answers),
  };
}
