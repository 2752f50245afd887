import { assign } from 'xstate';
import { error, showFailure } from '../failure-params.ts';
import { wholeContext } from './booking-actors.ts';
import { editStep, output, type BookingSetup } from './booking-setup.ts';

const checkingStates = (booking: BookingSetup) =>
  booking.createStateConfig({
    initial: 'asking',
    entry: 'clearFailure',
    after: { fiveMinutes: 'unconfirmed' },
    states: {
      asking: {
        description: 'The server is asked about the payment: only its word makes a booking.',
        invoke: {
          id: 'checkPayment',
          src: 'checkPayment',
          input: wholeContext,
          onDone: [
            { guard: { type: 'mayStillArrive', params: output }, target: 'pausing' },
            {
              target: '#booking.payment.routing',
              actions: assign(({ event }) => ({
                paymentStatus: event.output,
                isPaid: event.output === 'paid' || event.output === 'paidButSlotLost',
              })),
            },
          ],
          onError: 'pausing',
        },
      },
      pausing: {
        description: 'There is no news of the payment yet. The server is asked again in five seconds.',
        after: { betweenChecks: 'asking' },
      },
    },
  });

const cancellingStates = (booking: BookingSetup) =>
  booking.createStateConfig({
    initial: 'asking',
    entry: 'clearFailure',
    exit: 'clearFailure',
    states: {
      asking: {
        description: 'Asks whether to give up the unpaid booking.',
        on: { CONFIRM: 'sending', DISMISS: '#booking.payment.routing' },
      },
      sending: {
        description: 'The unpaid booking is being cancelled.',
        entry: 'clearFailure',
        invoke: {
          id: 'cancel',
          src: 'cancel',
          input: wholeContext,
          onDone: '#booking.cancelled',
          onError: { target: 'asking', actions: showFailure },
        },
      },
    },
  });

export const paymentStates = (booking: BookingSetup) =>
  booking.createStateConfig({
    initial: 'awaiting',
    states: {
      awaiting: {
        description: 'The task exists but is not booked. Shows the price, with ways to pay, change or cancel.',
        on: { PAY: 'opening', CHECK_PAYMENT: 'checking', EDIT_STEP: editStep, CANCEL: 'cancelling' },
      },
      opening: {
        description: "The bank's page is being opened.",
        entry: assign({ failure: undefined, paymentHint: undefined, paymentStatus: undefined }),
        invoke: {
          id: 'pay',
          src: 'pay',
          input: wholeContext,
          onDone: 'atBank',
          onError: [
            {
              guard: { type: 'isSlotTaken', params: error },
              target: 'slotLost',
              actions: assign({ paymentStatus: 'slotLost' }),
            },
            { target: 'awaiting', actions: showFailure },
          ],
        },
      },
      atBank: {
        description: "The patient is paying on the bank's page.",
        on: { CHECK_PAYMENT: { target: 'checking', actions: assign({ paymentHint: ({ event }) => event.hint }) } },
      },
      checking: checkingStates(booking),
      routing: {
        description: 'Passes at once to whatever the server last said of the payment.',
        always: [
          { guard: 'isPaid', target: '#booking.finishing' },
          { guard: 'isCancelled', target: '#booking.cancelled' },
          { guard: 'isSlotLost', target: 'slotLost' },
          { guard: 'hasPaymentFailed', target: 'failed' },
          { target: 'awaiting' },
        ],
      },
      failed: {
        description: 'The payment did not go through. Warns against paying twice before it offers another try.',
        on: { PAY: 'opening', CHECK_PAYMENT: 'checking', CANCEL: 'cancelling' },
      },
      unconfirmed: {
        description: 'Five minutes have brought no verdict. Offers support and another check, but no second payment.',
        on: { CHECK_PAYMENT: 'checking' },
      },
      slotLost: {
        description: 'The time went while the patient was paying. She chooses another, and never pays twice.',
        on: {
          NEXT: { target: '#booking.choosingTime', actions: ['dropSlot', assign({ heldSlotId: undefined })] },
          CANCEL: { guard: 'isUnpaid', target: 'cancelling' },
        },
      },
      cancelling: cancellingStates(booking),
    },
  });
