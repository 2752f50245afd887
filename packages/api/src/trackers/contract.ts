import * as z from 'zod/mini';
import { healthEvent, PATIENT } from '../declaration/declaration.ts';
import { id, nothing, seconds, text } from '../declaration/wire-types.ts';

/** The socket.io path. Each reply is `{ uniqueId, data }`, or `{ uniqueId, error }` on `{event}/error`. */
export const HEALTH_SOCKET_PATH = '/health';

/** Each metric's name in events, and the fields of its readings: mm Hg, beats a minute, %, °C and kg. */
const readingFields = {
  'accurate-pressure': { high: z.number(), low: z.number() },
  pulse: { value: z.number() },
  oxygen: { value: z.number() },
  temperature: { value: z.number() },
  weight: { value: z.number() },
};

export type Metric = keyof typeof readingFields;

const envelope = { token: text(200), clientId: id };
const ownPerson = { roles: PATIENT, owns: { clientId: 'person' } } as const;

export const hello = healthEvent({
  id: 'hello',
  origin: 'spec',
  access: ownPerson,
  input: z.strictObject(envelope),
  reply: nothing,
});

/** The readings of the 24 hours from `date`, the patient's own midnight, oldest first. */
function dayEvent<Name extends Metric>(metric: Name) {
  return healthEvent({
    id: `${metric}/day`,
    origin: 'spec',
    access: ownPerson,
    // The specification leaves `uniqueId` undefined; it is taken to pair a reply with its request.
    input: z.strictObject({ ...envelope, uniqueId: text(100), date: seconds }),
    reply: z.array(z.strictObject({ id, datetime: seconds, ...readingFields[metric] })),
  });
}

export const metricDay = {
  'accurate-pressure': dayEvent('accurate-pressure'),
  pulse: dayEvent('pulse'),
  oxygen: dayEvent('oxygen'),
  temperature: dayEvent('temperature'),
  weight: dayEvent('weight'),
} satisfies Record<Metric, unknown>;
