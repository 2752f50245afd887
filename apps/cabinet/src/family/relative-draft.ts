import { isPlainDate, type FamilyMember, type FamilyMemberDetails } from '@medcabinet/domain';
import { useDraft } from '../shell/draft.ts';

/** The stored person, or nobody, under what has been typed since. That outlives leaving the page and a reload. */
export function useRelativeDraft(stored: FamilyMember | undefined) {
  const [draft, setDraft] = useDraft(`relative-${stored?.id ?? 'new'}`);
  const { sex, birthDate, ...texts } = draft;
  const details: FamilyMemberDetails = { ...stored, ...texts };
  if (sex === 'female' || sex === 'male') details.sex = sex;
  if (birthDate !== undefined) details.birthDate = isPlainDate(birthDate) ? birthDate : undefined;

  function change(changes: Omit<FamilyMemberDetails, 'hasMiddleName'>) {
    const typed = Object.entries<string | undefined>(changes).map(([field, text = '']) => [field, text] as const);
    setDraft({ ...draft, ...Object.fromEntries(typed) });
  }

  return { details, change, isEdited: Object.keys(draft).length > 0, discard: () => setDraft(undefined) };
}
