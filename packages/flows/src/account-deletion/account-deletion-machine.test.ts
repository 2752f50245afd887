import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { refuse, run } from '../testing/run-machine.ts';
import { createAccountDeletionMachine } from './account-deletion-machine.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function start(changes = {}, hasPassword = true) {
  const services = {
    now: Date.now,
    loadOutlook: async () => ({ phone: '79000000001', hasPassword }),
    deleteByPassword: vi.fn<() => Promise<void>>(() => new Promise(() => {})),
    requestCode: async () => ({}),
    confirmCode: async () => '',
    ...changes,
  };
  return { services, ...run(createAccountDeletionMachine(services)) };
}

const password = { type: 'SUBMIT_PASSWORD', password: 'липовый чай' };

it('takes no confirmation before the consequences have been shown', async () => {
  const { send, now, services } = start({ loadOutlook: refuse('offline') });
  await send('CONTINUE', password);
  expect(now().value).toBe('loadFailed');
  expect(services.deleteByPassword).not.toHaveBeenCalled();
});

it('deletes once on a double tap, cannot be closed meanwhile, and keeps no password', async () => {
  const { send, now, services } = start();
  await send('CONTINUE', password, password, 'CLOSE');
  expect(now().value).toEqual({ password: 'deleting' });
  expect(services.deleteByPassword.mock.calls).toEqual([['липовый чай']]);
  expect(JSON.stringify(now().context)).not.toContain('липовый');
});

it('goes straight to a code for an account with no password', async () => {
  const { send, now } = start({}, false);
  await send('CONTINUE', 'USE_PASSWORD', { type: 'SUBMIT_CODE', code: '0427' });
  expect(now().value).toBe('deleted');
});
