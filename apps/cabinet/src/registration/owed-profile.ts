import type { Client } from '@medcabinet/api';

const NAME = 'owes-profile';

/**
 * Whether this tab has reason to think the profile incomplete. It only picks the page to open first, so that nobody
 * else waits for their profile before the cabinet starts loading. On either page the server's profile decides.
 */
export const owesProfile = ({ session }: Client) => session.readProgress(NAME) === true;

export const setOwesProfile = ({ session }: Client, owes: boolean) => session.writeProgress(NAME, owes || undefined);
