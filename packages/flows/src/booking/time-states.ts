import { failureOf } from '@medcabinet/domain';
import { assign } from 'xstate';
import { wholeContext } from './booking-actors.ts';
import { goBack, goOn, type BookingSetup } from './booking-setup.ts';

const showDoctorFailure = {
  type: 'changeShownDoctor',
  params: ({ event }: { event: { error: unknown } }) => ({ failure: failureOf(event.error) }),
} as const;

const doctorStates = (booking: BookingSetup) =>
  booking.createStateConfig({
    initial: 'loading',
    on: {
      DISMISS: 'picking',
      CHOOSE_DOCTOR: {
        target: 'picking',
        actions: assign(({ context: { shownDoctor, slot } }) => ({
          doctor: shownDoctor?.specialist,
          slot: slot?.specialist?.id === shownDoctor?.specialist.id ? slot : undefined,
        })),
      },
    },
    states: {
      loading: {
        description: 'What is known about the doctor is loading.',
        invoke: {
          id: 'loadDoctor',
          src: 'loadDoctor',
          input: wholeContext,
          onDone: {
            target: 'shown',
            actions: { type: 'changeShownDoctor', params: ({ event }) => ({ details: event.output }) },
          },
          onError: { target: 'failed', actions: showDoctorFailure },
        },
      },
      failed: { description: 'The details did not load. The doctor can still be chosen.', on: { RETRY: 'loading' } },
      shown: {
        description: "Shows the doctor's experience and education, and offers her times alone.",
        on: { TOGGLE_FAVOURITE: 'savingFavourite' },
      },
      savingFavourite: {
        description: 'The doctor is being added to the favourites, or taken out.',
        invoke: {
          id: 'setFavourite',
          src: 'setFavourite',
          input: wholeContext,
          onDone: {
            target: 'shown',
            actions: {
              type: 'changeShownDoctor',
              params: ({ context: { shownDoctor } }) => ({
                details: { ...shownDoctor?.details, isFavourite: !shownDoctor?.details?.isFavourite },
              }),
            },
          },
          onError: { target: 'shown', actions: showDoctorFailure },
        },
      },
    },
  });

export const timeStates = (booking: BookingSetup) =>
  booking.createStateConfig({
    initial: 'picking',
    on: { SLOT_LOST: { guard: 'hasUnheldSlot', actions: 'dropSlot' } },
    states: {
      picking: {
        description: 'Asks for a day and a free time, under each doctor or for the chosen one.',
        on: {
          CHOOSE_DAY: { actions: assign({ day: ({ event }) => event.day, slot: undefined }) },
          CHOOSE_SLOT: { actions: assign(({ event: { slot } }) => ({ slot, day: slot.day, failure: undefined })) },
          SHOW_DOCTOR: {
            guard: 'canShowDoctors',
            target: 'doctor',
            actions: assign({ shownDoctor: ({ event: { specialist } }) => ({ specialist }) }),
          },
          OTHER_DOCTORS: { guard: 'hasDoctor', actions: assign({ doctor: undefined }) },
          NEXT: { ...goOn, guard: 'hasSlot' },
          BACK: goBack,
        },
      },
      doctor: doctorStates(booking),
    },
  });
