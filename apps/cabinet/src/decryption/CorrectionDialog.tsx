import { addDecryptionMeasure, correctDecryption } from '@medcabinet/api';
import { labKindOf, leadingLabUnit, tidyLabText, type DecryptedTest, type LabEntry } from '@medcabinet/domain';
import { useState } from 'react';
import { ChangeDialog } from '../analyses/ChangeDialog.tsx';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { useDraft } from '../shell/draft.ts';
import { entryProblems } from './entry-problems.ts';
import { SingleEntryFields } from './EntryFields.tsx';

interface CorrectionDialogProps {
  reportId: number;
  test: DecryptedTest;
  /** Of the measure, among the test's. */
  place: number;
  onClose: () => void;
}

export function CorrectionDialog({ reportId, test, place, onClose }: CorrectionDialogProps) {
  const client = useClient();
  const { person, accountId } = useDiary();
  // Removing an added row moves those after it, so the dialog keeps the row that it opened with.
  const [measure] = useState(test.measures[place]);
  const draftName = `lab-correction-${reportId}-${test.index}-${measure?.isAdded ? measure.code : place}`;
  const [draft, setDraft] = useDraft(draftName);
  const kind = labKindOf(test.type, measure?.code ?? '');
  if (!measure || !kind) return null;

  const { value = '', unit = '', range = '' } = measure.entry ?? {};
  const entry = { value, unit: leadingLabUnit(tidyLabText(unit))?.unit ?? unit, range, ...draft };

  async function store(stored: LabEntry | null) {
    await correctDecryption(client, person.id, { id: reportId, test: test.index, measure: place }, stored);
    client.session.writeDraft(accountId, draftName, undefined);
  }

  const address = { id: reportId, test: test.index, code: kind.code };
  async function remove() {
    await addDecryptionMeasure(client, person.id, address, null);
    client.session.writeDraft(accountId, draftName, undefined);
  }

  const undo = measure.isAdded
    ? { label: 'Убрать показатель', write: remove }
    : measure.readEntry && { label: 'Вернуть как было', write: () => store(null) };

  return (
    <ChangeDialog
      title={`Исправить: ${measure.name}`}
      description={`${person.name}. Перепишите результат и норму так, как они напечатаны в бланке.`}
      problems={entryProblems(test.type, kind.code, entry)}
      save={() => store(entry)}
      undo={undo}
      onClose={onClose}
    >
      <SingleEntryFields
        kind={kind}
        entry={entry}
        takesWords={test.type === 'urine'}
        onChange={(field, text) => setDraft({ ...draft, [field]: text })}
      />
    </ChangeDialog>
  );
}
