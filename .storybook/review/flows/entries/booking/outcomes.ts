import type { PaymentStatus, SpecialistDetails } from '@medcabinet/domain';
import type { BookingStart } from '@medcabinet/flows';
import { refusal, type Outcome } from '../../model/flow.ts';
import * as samples from './samples.ts';

const { familyCard: card, task, bill } = samples;

const unfinished = {
  task,
  service: samples.services.therapist,
  answers: { description: samples.COMPLAINT },
  slot: samples.slotAt('17:30', samples.therapist),
};

const started = (label: string, gives: BookingStart): Outcome => ({ label, gives });
const payment = (label: string, gives: PaymentStatus): Outcome => ({ label, gives });
const details = (label: string, gives: SpecialistDetails): Outcome => ({ label, gives });

export const outcomes: Record<string, Record<string, Outcome>> = {
  start: {
    card: started('There is a usable card', { card }),
    noCard: started('There is no usable card', {}),
    preselected: started('The link names a card and a service', {
      card: samples.limitedCard,
      service: samples.services.therapist,
    }),
    clientCare: started('The patient said "yes" to client care', {
      card,
      followUp: { taskId: 987, isClientCare: true },
    }),
    unpaid: started('The link names an unpaid task', { card, unfinished: { ...unfinished, bill } }),
    unfinished: started('The link names an unfinished task', { card, unfinished }),
  },
  loadRemainingSteps: { usual: { label: 'A description and a time', gives: samples.usualSteps } },
  loadSteps: {
    usual: { label: 'A description and a time', gives: samples.usualSteps },
    family: { label: 'Asks who the patient is', gives: samples.stepsForChild },
    psychology: { label: 'Asks for topics first', gives: samples.psychologySteps },
    paid: { label: 'The service has to be bought', gives: samples.stepsWithPrice },
    everyField: { label: 'A form with every type of field', gives: samples.stepsWithEveryField },
    unknownField: { label: 'A required field of an unknown type', gives: samples.stepsWithUnknownField },
  },
  book: {
    booked: { label: 'Booked', gives: { task } },
    awaitsPayment: { label: 'Created, and awaits payment', gives: { task, bill } },
    slotTaken: refusal('The time has just been taken', 'conflict', 'slotTaken'),
    fieldRefused: refusal('The description is refused', 'invalid', undefined, {
      fields: { description: 'Уберите из описания номер банковской карты' },
    }),
    cardUsedUp: refusal('The card is used up', 'refused', 'cardUsedUp'),
    tooMany: refusal('Too many attempts', 'tooManyRequests'),
  },
  loadDoctor: {
    loaded: details('Experience and education', {
      about: 'Консультирует взрослых. Помогает разобраться в самочувствии и вместе с вами составляет понятный план.',
      education: 'Северный учебный университет, 2014.\nПовышение квалификации, 2025.',
      isFavourite: false,
    }),
  },
  setFavourite: { saved: { label: 'Saved', gives: undefined } },
  pay: {
    opened: { label: "The bank's page opens", gives: undefined },
    slotTaken: refusal('The hold on the time has run out', 'conflict', 'slotTaken'),
  },
  checkPayment: {
    paid: payment('Paid and booked', 'paid'),
    unpaid: payment('No payment has come', 'unpaid'),
    declined: payment('The bank declined', 'declined'),
    slotLost: payment('Unpaid, and the time has gone', 'slotLost'),
    paidButSlotLost: payment('Paid, but the time has gone', 'paidButSlotLost'),
    cancelled: payment('The task has lapsed', 'cancelled'),
  },
  cancel: { cancelled: { label: 'Cancelled', gives: undefined } },
  acceptClientCare: { recorded: { label: 'The answer is recorded', gives: undefined } },
};
