import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { listOf, text } from '../declaration/wire-types.ts';
import { wireAddress, wireCountryCode } from './wire.ts';

const search = z.strictObject({ search: z.optional(text(300)) });

/** The best 20 matches. */
export const addresses = operation({
  id: 'addresses',
  origin: 'spec',
  family: 'account',
  method: 'GET',
  path: '/fias/v1/address',
  access: { roles: PATIENT },
  input: search,
  reply: listOf(wireAddress),
});

/** Every match; with no search, every country. */
export const countries = operation({
  id: 'countries',
  origin: 'spec',
  family: 'account',
  method: 'GET',
  path: '/fias/v1/country',
  access: 'public',
  // The cabinet has a list of its own to fall back on, so it does not wait long.
  timeoutSeconds: 3,
  input: search,
  reply: listOf(
    z.strictObject({
      code: wireCountryCode,
      name: z.string(),
      name_short: z.nullish(z.string()),
      alfa3: z.nullish(z.string()),
    }),
  ),
});

/** The first 20 matches by country or calling code: `cn` is the country, `pc` the code and `pm` the mask. */
export const phoneCodes = operation({
  id: 'phoneCodes',
  origin: 'assumed',
  family: 'account',
  method: 'GET',
  path: '/fias/v1/phone-code',
  access: 'public',
  input: search,
  reply: listOf(z.strictObject({ id: z.int(), cn: z.string(), pc: z.string(), pm: z.string() })),
});
