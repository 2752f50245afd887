import type { CardId } from '../cards/card.ts';
import type { Slot } from './availability.ts';
import type { Answers, FormField } from './booking-form.ts';
import type { Kopecks } from './payment.ts';

export interface BookingRequest {
  cardId: CardId;
  tariffId: number;
  serviceId: number;
  medicalAreaId?: number;
  lawAreaId?: number;
  /** Absent for a service with no time step. */
  slot?: Slot;
  /** Where the back end has no field for the patient, a relative is named at the top of the description. */
  answers: Answers;
  /** The fields whose answers go to the server as something other than text. */
  structuredFields?: FormField[];
  /** Absent when the consultation is for the account holder. */
  relativeId?: number;
  topicIds?: number[];
  /** The earlier consultation that this one follows up. */
  relatedTaskId?: number;
  /** Set for a service that is bought: the price that the patient has been shown. */
  price?: Kopecks;
  /** The same for every attempt at one booking, so that a repeat cannot make a second one. */
  key: string;
}
