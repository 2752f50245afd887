import { saveArea, type Area, type Client } from '@medcabinet/api';
import { AREA_KINDS, areaProblems, staffLimits, type AreaDraft, type AreaKind } from '@medcabinet/domain';
import { ContactList, RadioGroup, TextField } from '@medcabinet/ui';
import { Editor, FieldGroup, type Bind } from '../editing/Editor.tsx';

export const areaKindLooks: Record<AreaKind, { label: string; description: string }> = {
  medical: { label: 'Здоровье', description: 'Врачи и психологи, по расписанию.' },
  legal: { label: 'Право', description: 'Юристы, по расписанию.' },
  support: { label: 'Поддержка', description: 'Сотрудники получают вопросы по услугам и обращения в поддержку.' },
};

const KINDS = AREA_KINDS.map((value) => ({ value, ...areaKindLooks[value] }));

const BLANK: AreaDraft & { id?: number } = { name: '', kind: 'medical', topics: [] };

function Topics({ bind }: { bind: Bind<AreaDraft> }) {
  const { value, onChange } = bind('topics');
  return (
    <ContactList
      label="О чём можно поговорить"
      description="Если темы есть, пациент выбирает их при записи и видит подходящих специалистов. Обычно они нужны психологам."
      rows={value.map((topic, index) => ({
        key: String(index),
        content: (
          <TextField
            name={`topics.${index}`}
            label={`Тема ${index + 1}`}
            isRequired
            value={topic.name}
            onChange={(name) => onChange(value.with(index, { ...topic, name }))}
          />
        ),
        removeLabel: `Удалить тему ${index + 1}`,
        onRemove: () => onChange(value.toSpliced(index, 1)),
      }))}
      addLabel="Добавить тему"
      onAdd={() => onChange([...value, { name: '' }])}
      max={staffLimits.topics}
      fullText={`Не больше ${staffLimits.topics} тем.`}
    />
  );
}

const withoutHidden = (draft: AreaDraft) => (draft.kind === 'support' ? { ...draft, topics: [] } : draft);

export function AreaEditor({ client, area }: { client: Client; area: Area | undefined }) {
  const { id, ...saved } = area ?? BLANK;
  return (
    <Editor<AreaDraft>
      client={client}
      title={area?.name ?? 'Новое направление'}
      list={{ href: '/areas', label: 'Направления' }}
      saved={saved}
      problemsOf={(draft) => areaProblems(withoutHidden(draft))}
      save={(draft) => saveArea(client, withoutHidden(draft), id)}
      savedMessage="Направление сохранено"
    >
      {(bind, { kind }) => (
        <>
          <FieldGroup title="О направлении">
            <TextField {...bind('name')} label="Название" isRequired />
            <RadioGroup {...bind('kind')} label="Вид" options={KINDS} />
          </FieldGroup>
          {kind !== 'support' && (
            <FieldGroup title="Темы">
              <Topics bind={bind} />
            </FieldGroup>
          )}
        </>
      )}
    </Editor>
  );
}
