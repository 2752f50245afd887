import type { FormField } from './booking-form.ts';
import type { Relative } from './patient.ts';
import type { Kopecks } from './payment.ts';

/** Something that a psychologist can help with. */
export interface Topic {
  id: number;
  name: string;
}

/** Which of the back end's other lists holds the free times, when it is not the usual list of slots. */
export type TimeSource = 'specialists' | 'video';

/** What booking a service takes, in the server's order. */
export type BookingStep =
  | { kind: 'patient'; relatives: Relative[] }
  | { kind: 'topics'; topics: Topic[] }
  | { kind: 'describe'; fields: FormField[] }
  | { kind: 'time'; source?: TimeSource }
  | { kind: 'buy'; price: Kopecks }
  | { kind: 'unsupported' };

/** The steps that put a question to the patient. Paying comes after all of them, wherever the server lists it. */
export function questionsIn(steps: BookingStep[]): BookingStep[] {
  return steps.filter((step) => {
    if (step.kind === 'patient') return step.relatives.length > 0;
    if (step.kind === 'topics') return step.topics.length > 0;
    return step.kind !== 'buy';
  });
}

export function priceIn(steps: BookingStep[]): Kopecks | undefined {
  return steps.find((step) => step.kind === 'buy')?.price;
}

export function fieldsOf(steps: BookingStep[]): FormField[] {
  return steps.flatMap((step) => (step.kind === 'describe' ? step.fields : []));
}

/** An optional field that the cabinet cannot show is skipped; a required one, or a whole step, stops the booking. */
export function canCompleteSteps(steps: BookingStep[]): boolean {
  return (
    steps.every((step) => step.kind !== 'unsupported') &&
    fieldsOf(steps).every((field) => field.type !== 'unsupported' || !field.isRequired)
  );
}
