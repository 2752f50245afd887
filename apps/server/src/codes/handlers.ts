import { countAttempt } from '../auth/attempt-limits.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { notFound } from '../calls/refusal.ts';
import { newChallenge } from './captcha.ts';

export const codeHandlers = {
  async captchaChallenge(_, call) {
    if (!call.settings.hasExtensions) throw notFound();
    await countAttempt(call, 'challengesByAddress', call.address);
    return newChallenge(call);
  },
} satisfies HttpHandlers;
