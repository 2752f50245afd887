import {
  normalizeEmail,
  normalizeName,
  type Address,
  type PersonChanges,
  type Profile,
  type ProfileChanges,
} from '@medcabinet/domain';

/** Kept apart from the stored list, so that a contact added on another device is not undone. */
export interface ContactEdits {
  added: string[];
  removed: string[];
}

/** Only what was touched. Every other field goes on following the profile, which a dialog may change meanwhile. */
export interface ProfileEdits extends PersonChanges {
  address?: Address | null;
  phones?: ContactEdits;
  emails?: ContactEdits;
}

export const NO_CONTACT_EDITS: ContactEdits = { added: [], removed: [] };

export const keptContacts = (stored: string[], { removed }: ContactEdits) =>
  stored.filter((contact) => !removed.includes(contact));

/** What saving would change, and nothing else: a value that stays as it is stored is neither judged nor sent. */
export function changesOf(profile: Profile, edits: ProfileEdits): ProfileChanges {
  const { phones = NO_CONTACT_EDITS, emails = NO_CONTACT_EDITS } = edits;
  const name = (text: string | undefined) => text && normalizeName(text);
  const wanted: ProfileChanges = {
    lastName: name(edits.lastName),
    firstName: name(edits.firstName),
    middleName: name(edits.middleName),
    sex: edits.sex,
    birthDate: edits.birthDate,
    countryCode: edits.countryCode,
    address: edits.address,
    additionalPhones: [...keptContacts(profile.additionalPhones, phones), ...phones.added],
    additionalEmails: [...keptContacts(profile.additionalEmails, emails), ...emails.added.map(normalizeEmail)],
  };
  const comparable = (value: ProfileChanges[keyof ProfileChanges]) =>
    JSON.stringify(value && typeof value === 'object' && 'text' in value ? value.text : value || null);
  const changed = (Object.keys(wanted) as (keyof ProfileChanges)[]).filter(
    (field) => wanted[field] !== undefined && comparable(wanted[field]) !== comparable(profile[field]),
  );
  return Object.fromEntries(changed.map((field) => [field, wanted[field]]));
}

/** What is still unsaved once `sent` has been saved: whatever was typed while the request was under way. */
export function editsSince(sent: ProfileEdits, edits: ProfileEdits): ProfileEdits {
  const since = (list: 'phones' | 'emails') => {
    const [before, after] = [sent[list] ?? NO_CONTACT_EDITS, edits[list] ?? NO_CONTACT_EDITS];
    return { ...after, added: after.added.filter((contact) => !before.added.includes(contact)) };
  };
  const later = (Object.keys(edits) as (keyof ProfileEdits)[]).filter(
    (field) => JSON.stringify(edits[field]) !== JSON.stringify(sent[field]),
  );
  return Object.fromEntries(
    later.map((field) => [field, field === 'phones' || field === 'emails' ? since(field) : edits[field]]),
  );
}
