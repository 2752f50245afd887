import { refusal, type Outcome } from '../../model/flow.ts';
import * as samples from './samples.ts';

export const outcomes: Record<string, Record<string, Outcome>> = {
  findCard: {
    card: { label: 'There is a usable card', gives: samples.familyCard },
    noCard: { label: 'There is no usable card', gives: undefined },
  },
  loadSteps: {
    usual: { label: 'A description and a time', gives: samples.usualSteps },
    everyField: { label: 'A form with every type of field', gives: samples.stepsWithEveryField },
    unknownField: { label: 'A required field of an unknown type', gives: samples.stepsWithUnknownField },
  },
  book: {
    booked: { label: 'Booked', gives: samples.task },
    slotTaken: refusal('The time has just been taken', 'conflict', 'slotTaken'),
    fieldRefused: refusal('The description is refused', 'invalid', undefined, {
      fields: { description: 'Уберите из описания номер банковской карты' },
    }),
    cardUsedUp: refusal('The card is used up', 'refused', 'cardUsedUp'),
    tooMany: refusal('Too many attempts', 'tooManyRequests'),
  },
};
