import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { refuse, run } from '../testing/run-machine.ts';
import { createClientCareMachine } from './client-care-machine.ts';
import { createMissedCallMachine } from './missed-call-machine.ts';
import { createSelectTimeslotMachine } from './select-timeslot-machine.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const appointment = { taskId: 1042, service: { id: 101, name: 'Терапевт' }, startsAt: 1000 };
const slot = {
  id: 9,
  day: { date: '2027-03-11', key: 1_804_723_200, isEnabled: true },
  startsAt: 2000,
  isEnabled: true,
};
const choose = { type: 'CHOOSE_SLOT', slot };
const input = { appointment, taskId: 1042, isEnabled: true };
const unused = { setTime: vi.fn(), hasTime: vi.fn(), cancelCall: vi.fn(), decline: vi.fn() };

it.each([createSelectTimeslotMachine, createMissedCallMachine, createClientCareMachine])(
  'asks nothing when its message came disabled: %#',
  (create) => {
    expect(run(create(unused), { ...input, isEnabled: false }).now().value).toBe('disabled');
  },
);

it('stays usable after a refused time, and ends once one is acknowledged', async () => {
  const setTime = refuse('refused');
  const { send, now } = run(createSelectTimeslotMachine({ ...unused, setTime }), input);
  await send('OPEN', choose, 'CONFIRM_TIME');
  expect([now().value, now().context.failure.kind]).toEqual(['asking', 'refused']);
  setTime.mockResolvedValue({});
  await send('OPEN', choose, 'CONFIRM_TIME');
  expect([now().value, now().context.slot]).toEqual(['scheduled', slot]);
});

it("shows the chosen time even when the server's disabling outruns its acknowledgement", async () => {
  const setTime = () => new Promise((resolve) => setTimeout(resolve, 1000));
  const { send, now } = run(createMissedCallMachine({ ...unused, setTime }), input);
  await send('YES', choose, 'CONFIRM_TIME', 'DISABLE');
  await vi.advanceTimersByTimeAsync(1000);
  expect(now().value).toBe('scheduled');
});

it('cancels a missed call only after a confirmation, and ends only after the acknowledgement', async () => {
  const cancelCall = refuse('offline');
  const { send, now } = run(createMissedCallMachine({ ...unused, cancelCall }), input);
  await send('CONFIRM_CANCEL', 'NO', 'CLOSE', 'NO');
  expect(cancelCall).not.toHaveBeenCalled();
  await send('CONFIRM_CANCEL');
  expect(now().value).toBe('confirming');
  cancelCall.mockResolvedValue({});
  await send('CONFIRM_CANCEL');
  expect([now().value, cancelCall.mock.calls]).toEqual(['cancelled', [[1042], [1042]]]);
});

it('leads on to booking with the related task, and sends nothing for a yes to client care', async () => {
  const decline = vi.fn();
  const { send, now } = run(createClientCareMachine({ ...unused, decline }), input);
  await send('YES');
  expect(now().output).toEqual({ booking: { relatedTaskId: 1042, isClientCare: true } });
  expect(decline).not.toHaveBeenCalled();
});

it('takes either answer to client care after a no has failed', async () => {
  const { send, now } = run(createClientCareMachine({ ...unused, decline: refuse('timeout') }), input);
  await send('NO');
  expect([now().can({ type: 'YES' }), now().can({ type: 'NO' })]).toEqual([true, true]);
});
