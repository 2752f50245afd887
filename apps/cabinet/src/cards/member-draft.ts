import type { CardId, PersonChanges } from '@medcabinet/domain';
import { useDraft } from '../shell/draft.ts';

/** The country and the e-mail follow the owner's until they are edited. */
interface Typed extends PersonChanges {
  phone: string;
  email?: string;
  wantsOwnerPhone: boolean;
  wantsInFamily: boolean;
  relationId?: string;
}

const BLANK: Typed = { phone: '', wantsOwnerPhone: false, wantsInFamily: false };

function parse(json = '{}'): Typed {
  try {
    return { ...BLANK, ...(JSON.parse(json) as Partial<Typed>) };
  } catch {
    return BLANK;
  }
}

export function useMemberDraft(cardId: CardId) {
  const [draft, setDraft] = useDraft(`card-member-${cardId}`);
  const typed = parse(draft.json);
  return {
    typed,
    change: (changes: Partial<Typed>) => setDraft({ json: JSON.stringify({ ...typed, ...changes }) }),
    discard: () => setDraft(undefined),
  };
}
