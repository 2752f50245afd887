import { createFailure, failureOf, type Failure } from '@medcabinet/domain';
import type { Session } from '../session/session.ts';

const doubtsSession = ({ kind, reason }: Failure) =>
  kind === 'sessionExpired' || kind === 'forbidden' || reason === 'userNotFound';

/**
 * Any of the APIs and sockets can refuse a token, but only the account API ends the session: a tariff that lacks one
 * section, or a missing family member, must not sign the patient out.
 */
export function createSessionGuard(session: Session, askAccountApi: (token: string) => Promise<unknown>) {
  const checks = new Map<string, Promise<boolean>>();

  function isRejected(token: string): Promise<boolean> {
    const check =
      checks.get(token) ??
      askAccountApi(token)
        .then(
          () => false,
          (error: unknown) => doubtsSession(failureOf(error)),
        )
        .finally(() => checks.delete(token));
    checks.set(token, check);
    return check;
  }

  /** The failure to show for a refusal of a request made with `token`, having ended the session if that is due. */
  return async function judge(failure: Failure, token: string | undefined, isFinal: boolean): Promise<Failure> {
    if (!doubtsSession(failure)) return failure;
    const isCurrent = () => token !== undefined && session.get().token === token;

    if (token !== undefined && isCurrent() && (isFinal || (await isRejected(token)))) {
      if (isCurrent()) session.expire();
      return createFailure('sessionExpired');
    }
    return failure.kind === 'sessionExpired' ? createFailure('forbidden') : failure;
  };
}
