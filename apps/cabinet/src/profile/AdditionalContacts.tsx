import { MAX_ADDITIONAL_CONTACTS } from '@medcabinet/domain';
import { ContactList } from '@medcabinet/ui';
import type { ContactKind } from './contact-kinds.tsx';
import { keptContacts, NO_CONTACT_EDITS, type ContactEdits } from './profile-edits.ts';
import { UnverifiedContact } from './UnverifiedContact.tsx';

interface AdditionalContactsProps {
  kind: ContactKind;
  stored: string[];
  edits: ContactEdits | undefined;
  onChange: (edits: ContactEdits) => void;
  /** Rows have moved up, so what the server said of a row no longer fits it. */
  onRemove: () => void;
}

/** Saved contacts are text, so an odd one from another back end cannot stop the form. */
export function AdditionalContacts({
  kind,
  stored,
  edits = NO_CONTACT_EDITS,
  onChange,
  onRemove,
}: AdditionalContactsProps) {
  const { words } = kind;
  const { added, removed } = edits;
  const kept = keptContacts(stored, edits);

  function remove(change: Partial<ContactEdits>) {
    onRemove();
    onChange({ ...edits, ...change });
  }

  const savedRows = kept.map((contact) => ({
    key: `saved ${contact}`,
    content: <UnverifiedContact kind={kind} contact={contact} />,
    removeLabel: `Удалить ${kind.format(contact)}`,
    onRemove: () => remove({ removed: [...removed, contact] }),
  }));

  const newRows = added.map((text, index) => {
    const label = `${words.one} ${kept.length + index + 1}`;
    const type = (next: string) => onChange({ removed, added: added.map((each, at) => (at === index ? next : each)) });
    return {
      key: `new ${index}`,
      content: kind.field({
        label,
        name: `${kind.name}.${kept.length + index}`,
        value: text,
        onChange: type,
        isRequired: true,
      }),
      removeLabel: `Удалить: ${label.toLowerCase()}`,
      onRemove: () => remove({ added: added.filter((_, at) => at !== index) }),
    };
  });

  return (
    <ContactList
      label={words.list}
      description={words.purpose}
      rows={[...savedRows, ...newRows]}
      addLabel={words.add}
      onAdd={() => onChange({ removed, added: [...added, ''] })}
      max={MAX_ADDITIONAL_CONTACTS}
      fullText="Список заполнен. Чтобы добавить новый контакт, удалите ненужный."
    />
  );
}
