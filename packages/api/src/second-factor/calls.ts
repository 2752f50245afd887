import { createFailure, FailureError, type StaffChallenge } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { deskConfirmSignIn, deskResetSecondFactor, deskSignIn } from './contract.ts';

/** Starts the session, or else resolves with what is left to do. */
export async function signInAtDesk(
  client: Client,
  login: string,
  password: string,
): Promise<StaffChallenge | undefined> {
  const { token, ticket, enrolment } = await client.call(deskSignIn, { login, password });
  if (ticket) return { login, ticket, enrolment };
  if (!token) throw new FailureError(createFailure('badReply'));
  client.session.start(token);
  return undefined;
}

/** Starts the session. */
export async function confirmDeskSignIn(client: Client, ticket: string, code: string): Promise<void> {
  client.session.start((await client.call(deskConfirmSignIn, { ticket, code })).token);
}

export async function resetSecondFactor(client: Client, staffId: number): Promise<void> {
  await client.call(deskResetSecondFactor, { staff_id: staffId });
}
