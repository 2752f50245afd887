import * as z from 'zod/mini';
import { text } from '../declaration/wire-types.ts';

/** Part of the input of every call that sends an SMS code. The specification does not name the field. */
export const captchaField = { captcha_token: z.optional(text(2000)) };

/** The reply of every call that sends a code: seconds until another may be asked for. */
export const codeSent = z.strictObject({ retry_after: z.optional(z.int()) });
