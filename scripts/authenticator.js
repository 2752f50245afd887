import { createHmac } from 'node:crypto';

const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
const STEP_MS = 30_000;

/** RFC 6238 written out, so that the server's library is checked against something other than itself. */
function codeAt(key, step) {
  const bits = key.match(/\S/g).map((letter) => BASE32.indexOf(letter).toString(2).padStart(5, '0'));
  const secret = Buffer.from(
    bits
      .join('')
      .match(/.{8}/g)
      .map((byte) => parseInt(byte, 2)),
  );
  const message = Buffer.from(step.toString(16).padStart(16, '0'), 'hex');
  const digest = createHmac('sha1', secret).update(message).digest();
  return String((digest.readUInt32BE(digest.at(-1) & 0xf) & 0x7f_ff_ff_ff) % 1_000_000).padStart(6, '0');
}

/** Stands in for an authenticator app. It gives no code twice, so a third within 30 s may have to be waited for. */
export function createAuthenticator(key) {
  let step = 0;
  return async function nextCode() {
    step = Math.max(step + 1, Math.floor(Date.now() / STEP_MS));
    await new Promise((resolve) => setTimeout(resolve, Math.max(0, (step - 1) * STEP_MS - Date.now() + 50)));
    return codeAt(key, step);
  };
}
