import { findCountries, phoneCountries, phoneMask } from '@medcabinet/domain';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { wholeList } from '../calls/wire-values.ts';
import { findPlaces } from './find-places.ts';
import type { Place } from './place.ts';

const MAX_SUGGESTIONS = 20;

const named = (name: string | null) => (name ? { name } : null);

const toWireAddress = (place: Place) => ({
  region: named(place.region),
  area: named(place.area),
  city: named(place.city),
  ifnsfl: place.taxOffice,
  oktmo: place.oktmo,
  postal: place.postalCode,
  description: place.address,
  fullAddressString: place.address,
});

export const addressHandlers = {
  addresses: async ({ search = '' }, { db }) =>
    wholeList((await findPlaces(db, search, MAX_SUGGESTIONS)).map(toWireAddress)),

  countries: ({ search = '' }) =>
    Promise.resolve(
      wholeList(
        findCountries(search).map(({ code, name, alpha3 }) => ({ code, name, name_short: name, alfa3: alpha3 })),
      ),
    ),

  phoneCodes({ search = '' }) {
    const digits = /^\s*\+?(\d+)\s*$/.exec(search)?.[1];
    const matches = findCountries(digits ? '' : search).flatMap(({ code, name, region }) => {
      const dialCode = phoneCountries.find((country) => country.region === region)?.dialCode;
      return dialCode?.startsWith(digits ?? '')
        ? [{ id: Number(code), cn: name, pc: dialCode, pm: phoneMask(dialCode) }]
        : [];
    });
    return Promise.resolve({ data: matches.slice(0, MAX_SUGGESTIONS), total: matches.length });
  },
} satisfies HttpHandlers;
