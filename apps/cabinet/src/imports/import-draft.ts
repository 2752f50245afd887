import { useDraft } from '../shell/draft.ts';

/** What has been chosen at one step of an import. It outlives a reload, and gives way to the next import's. */
export function useImportDraft(step: string, id: number) {
  const [{ importId, ...chosen }, setDraft] = useDraft(`import-${step}`);
  const draft: Record<string, string> = importId === String(id) ? chosen : {};
  const choose = (name: string, value: string) => setDraft({ ...draft, [name]: value, importId: String(id) });
  return [draft, choose] as const;
}
