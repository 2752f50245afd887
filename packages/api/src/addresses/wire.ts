import { composeAddress, type Address } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { isRecord } from '../client/decode.ts';

export const wireCountryCode = z.union([z.int(), z.string()]);

export function toCountryCode(wire: string | number | null | undefined): string | undefined {
  return /^\d{1,3}$/.test(String(wire)) && Number(wire) > 0 ? String(wire).padStart(3, '0') : undefined;
}

const maybeText = z.nullish(z.string());

const part = z.nullish(z.strictObject({ name: maybeText, description: maybeText }));

export const wireAddress = z.strictObject({
  region: part,
  area: part,
  city: part,
  street: part,
  house: part,
  housing: part,
  flat: part,
  ifnsfl: maybeText,
  ifnsflName: maybeText,
  oktmo: maybeText,
  postal: maybeText,
  /** We keep here what stands before the street. */
  description: maybeText,
  fullAddressString: z.string(),
});

function textOf(value: unknown): string | undefined {
  if (isRecord(value)) return textOf(value.name) ?? textOf(value.description);
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() || undefined : undefined;
}

export function toAddress(wire: Record<string, unknown>): Address | undefined {
  const [region, area, city] = [wire.region, wire.area, wire.city].map(textOf);
  const [street, house, housing, flat] = [wire.street, wire.house, wire.housing, wire.flat].map(textOf);
  const [postalCode, oktmo, taxOffice, taxOfficeName] = [wire.postal, wire.oktmo, wire.ifnsfl, wire.ifnsflName].map(
    textOf,
  );
  const details = { region, area, city, postalCode, oktmo, taxOffice, taxOfficeName };
  const at = (place = '') => composeAddress({ ...details, place, street, house, housing, flat });
  const text = textOf(wire.fullAddressString);

  const ours = at(textOf(wire.description));
  if (ours.place && ours.text === text) return ours;
  // Another back end's address. Its parts are offered for editing only where they name a town and a street in it.
  const theirs = at([...new Set([region, area, city])].filter(Boolean).join(', '));
  if (text) return city && street ? { ...theirs, text } : { ...details, place: text, text };
  return [theirs, ours].find(({ place }) => place);
}

/** A stored address may be JSON, plain text, empty, or JSON that was cut short. */
export function readStoredAddress(stored: string | null | undefined): Address | undefined {
  const text = stored?.trim();
  if (!text) return undefined;
  if (!/^([[{]|null$|".*"$)/s.test(text)) return composeAddress({ place: text });
  try {
    const parsed: unknown = JSON.parse(text);
    if (typeof parsed === 'string') return readStoredAddress(parsed);
    return isRecord(parsed) ? toAddress(parsed) : undefined;
  } catch {
    const place = /^[[{]/.test(text) ? /"fullAddressString"\s*:\s*"([^"\\]+)/.exec(text)?.[1] : text;
    return place ? composeAddress({ place }) : undefined;
  }
}

export function toStoredAddress(address: Address | null): string {
  if (!address) return '';
  const named = (name: string | undefined) => (name ? { name } : undefined);
  return JSON.stringify({
    region: named(address.region),
    area: named(address.area),
    city: named(address.city),
    street: named(address.street),
    house: named(address.house),
    housing: named(address.housing),
    flat: named(address.flat),
    ifnsfl: address.taxOffice,
    ifnsflName: address.taxOfficeName,
    oktmo: address.oktmo,
    postal: address.postalCode,
    description: address.place,
    fullAddressString: address.text,
  } satisfies z.output<typeof wireAddress>);
}
