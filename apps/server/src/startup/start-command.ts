import { setFlagsFromString } from 'node:v8';
import { demoLogins } from '../demo/logins.ts';
import { readSettings } from './settings.ts';

const { patient, secondPatient, doctor, admin } = demoLogins;

const demoGreeting = (origin: string) => `medcabinet is running at ${origin}
  Staff desk      ${origin}/desk
  API             ${origin}/openapi.json
  Sent codes      ${origin}/demo/outbox

Demo logins
  Patient         ${patient.login}    ${patient.password}
  Second patient  ${secondPatient.login}    ${secondPatient.password}
  Doctor          ${doctor.login}  ${doctor.password}
  Admin           ${admin.login}   ${admin.password}
`;

/**
 * Where memory is plentiful, V8 lets the heap reach four times what is in use before it collects. Much less than this,
 * and collections come so often that they delay chat messages.
 */
const HEAP_GROWTH = '--heap-growing-percent=120';

export async function startCommand(): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  const settings = readSettings(process.env);
  // Loaded late, so that help and a bad setting are answered at once.
  const { serve } = await import('./serve.ts');
  await serve(settings, (origin) => {
    if (settings.mode === 'demo') process.stdout.write(demoGreeting(origin));
  });
}
