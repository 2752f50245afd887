import { addDecryptionMeasure } from '@medcabinet/api';
import { labCatalogue, labKindOf, type DecryptedTest } from '@medcabinet/domain';
import { Select } from '@medcabinet/ui';
import { ChangeDialog } from '../analyses/ChangeDialog.tsx';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { useDraft } from '../shell/draft.ts';
import { entryProblems } from './entry-problems.ts';
import { SingleEntryFields } from './EntryFields.tsx';

interface AddMeasureDialogProps {
  reportId: number;
  test: DecryptedTest;
  onClose: () => void;
}

export function AddMeasureDialog({ reportId, test, onClose }: AddMeasureDialogProps) {
  const client = useClient();
  const { person, accountId } = useDiary();
  const draftName = `lab-addition-${reportId}-${test.index}`;
  const [draft, setDraft] = useDraft(draftName);
  const { code = '', value = '', unit = '', range = '' } = draft;
  const kind = labKindOf(test.type, code);
  const entry = { value, unit, range };
  const options = labCatalogue[test.type]
    .filter((each) => each === kind || test.measures.every((measure) => measure.code !== each.code))
    .map((each) => ({ value: each.code, label: each.title }))
    .sort((one, other) => one.label.localeCompare(other.label, 'ru'));

  async function save() {
    await addDecryptionMeasure(client, person.id, { id: reportId, test: test.index, code }, entry);
    client.session.writeDraft(accountId, draftName, undefined);
  }

  return (
    <ChangeDialog
      title="Добавить показатель"
      description={`${person.name}. Перепишите результат и норму так, как они напечатаны в бланке.`}
      problems={kind && entryProblems(test.type, code, entry)}
      save={save}
      onClose={onClose}
    >
      <Select
        name="code"
        label="Показатель"
        isRequired
        options={options}
        value={kind ? code : null}
        onChange={(chosen) => setDraft({ ...draft, code: chosen, unit: labKindOf(test.type, chosen)?.unit ?? '' })}
      />
      {kind && (
        <SingleEntryFields
          kind={kind}
          entry={entry}
          takesWords={test.type === 'urine'}
          onChange={(field, text) => setDraft({ ...draft, [field]: text })}
        />
      )}
    </ChangeDialog>
  );
}
