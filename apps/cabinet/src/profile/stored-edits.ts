import { isPlainDate } from '@medcabinet/domain';
import { useDraft } from '../shell/draft.ts';
import type { ProfileEdits } from './profile-edits.ts';

type Loose = Record<string, unknown> | null;

const isText = (value: unknown) => typeof value === 'string';

const isTexts = (value: unknown) => Array.isArray(value) && value.every(isText);

const isContactEdits = (value: unknown) => isTexts((value as Loose)?.added) && isTexts((value as Loose)?.removed);

const FITS: Record<keyof ProfileEdits, (value: unknown) => boolean> = {
  lastName: isText,
  firstName: isText,
  middleName: isText,
  sex: (value) => value === 'female' || value === 'male',
  birthDate: (value) => value === null || (isText(value) && isPlainDate(value)),
  countryCode: (value) => value === null || isText(value),
  address: (value) => value === null || (isText((value as Loose)?.text) && isTexts(Object.values(value as object))),
  phones: isContactEdits,
  emails: isContactEdits,
};

/** The draft may be damaged, or left by another version of the cabinet. */
function readEdits(draft: Record<string, string>): ProfileEdits {
  const entries = Object.entries(FITS).flatMap(([field, fits]) => {
    try {
      const value: unknown = JSON.parse(draft[field] ?? '');
      return fits(value) ? [[field, value] as const] : [];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(entries);
}

/** The editor's unsaved edits, which outlive leaving the page and a reload. */
export function useProfileEdits() {
  const [draft, setDraft] = useDraft('profile');

  function setEdits(edits: ProfileEdits) {
    const entries = Object.entries(edits).map(([field, value]) => [field, JSON.stringify(value)] as const);
    setDraft(entries.length > 0 ? Object.fromEntries(entries) : undefined);
  }

  return [readEdits(draft), setEdits] as const;
}
