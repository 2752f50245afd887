import type { CardId } from '../cards/card.ts';
import type { Slot } from './availability.ts';
import type { Answers } from './booking-form.ts';

export interface BookingRequest {
  cardId: CardId;
  tariffId: number;
  serviceId: number;
  medicalAreaId?: number;
  /** Absent for a service with no time step. */
  slot?: Slot;
  answers: Answers;
  /** The same for every attempt at one booking, so that a repeat cannot make a second one. */
  key: string;
}
