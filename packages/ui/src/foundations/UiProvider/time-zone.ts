import { createContext, use } from 'react';

export const TimeZoneContext = createContext<string | undefined>(undefined);

let deviceZone: string | undefined;

/** The IANA zone in which the patient reads times. */
export function useTimeZone(): string {
  return use(TimeZoneContext) ?? (deviceZone ??= new Intl.DateTimeFormat().resolvedOptions().timeZone);
}
