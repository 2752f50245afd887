import { loadProfile, type Client } from '@medcabinet/api';
import { operations } from '@medcabinet/api/contract';
import { bmiOf } from '@medcabinet/domain';
import { createLoginMachine, type LoginServices } from '@medcabinet/flows';
import { createActor } from 'xstate';

/** Never run. Were the published types lost, each misuse would compile and the type check would fail on its comment. */
export async function misuse(client: Client, services: LoginServices) {
  // @ts-expect-error A weight is a number.
  bmiOf('71,4', 168);
  // @ts-expect-error The machine has no such event.
  createActor(createLoginMachine(services)).send({ type: 'SUBMIT_NOTHING' });
  // @ts-expect-error The call needs a password.
  await client.call(operations.login, { login: '79000000001' });
  // @ts-expect-error An id is a number.
  const id: string = (await loadProfile(client)).id;
  return id;
}
