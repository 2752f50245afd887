import { saveMedicalCard } from '@medcabinet/api';
import {
  ANAMNESIS_QUESTIONS,
  applyCardEdits,
  cardChanges,
  contactProblems,
  contactRows,
  failureOf,
  formatCardValue,
  isBlankContact,
  MEDICAL_CARD_LIMITS,
  medicalCardProblems,
  storedText,
  unusualCardValues,
  USUAL_VALUES,
  usualValueUnits,
  type CardEdits,
  type CardField,
  type MedicalCard,
} from '@medcabinet/domain';
import { Button, ConfirmDialog, Grid, Text, TextArea, TextField, useToast } from '@medcabinet/ui';
import { useIsMutating, useMutation, useQueryClient } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { diaryPaths } from '../diary/diary-paths.ts';
import { LockingForm } from '../diary/LockingForm.tsx';
import { refreshDiary } from '../diary/queries.ts';
import { ProfileSection } from '../profile/ProfileSection.tsx';
import { UnsavedEdits } from '../profile/UnsavedEdits.tsx';
import { useCardDraft } from './card-draft.ts';
import { ContactsField } from './ContactsField.tsx';
import { CardEditorPage } from './CardEditorPage.tsx';
import { medicalCardQuery } from './queries.ts';

const KEYPADS = { height: 'decimal', weight: 'decimal', pulse: 'numeric', pressure: 'text' } as const;

/** A contact's fields are named by its row's key, which unlike its position stays when another row goes. */
function problemsOf(stored: MedicalCard, edits: CardEdits) {
  const ofCard = Object.entries(medicalCardProblems(applyCardEdits(stored, edits), stored));
  const ofRows = contactRows(stored, edits)
    .filter(({ contact, isEdited }) => isEdited && !isBlankContact(contact))
    .flatMap(({ key, contact }) =>
      Object.entries(contactProblems({ ...contact, name: contact.name.trim() })).map(
        ([part, problem]) => [`${key}.${part}`, problem] as const,
      ),
    );
  return Object.fromEntries([...ofCard.filter(([name]) => !name.startsWith('contacts.')), ...ofRows]);
}

export function CardForm({ stored }: { stored: MedicalCard }) {
  const client = useClient();
  const queries = useQueryClient();
  const navigate = useNavigate();
  const toast = useToast();
  const formId = useId();
  const { person } = useDiary();
  const { edits, type, setContact, discard } = useCardDraft(person.id, stored);
  const card = applyCardEdits(stored, edits);
  const hasChanges = cardChanges(stored, card).length > 0;
  const [isResumed, setResumed] = useState(hasChanges);
  const [isConfirming, setConfirming] = useState(false);

  const mutationKey = ['medical-card', person.id];
  // Also a save begun before the editor was left and opened again.
  const isSaving = useIsMutating({ mutationKey }) > 0;
  const saving = useMutation({
    mutationKey,
    mutationFn: (sent: CardEdits) => saveMedicalCard(client, person.id, sent),
    onSuccess(saved) {
      discard();
      queries.setQueryData(medicalCardQuery(client, person.id).queryKey, saved);
      toast({ kind: 'success', message: `Медкарта сохранена: ${person.name}` });
    },
    onSettled: () => void refreshDiary(queries, person.id, 'MEDICAL_CARD'),
  });

  function save() {
    setConfirming(false);
    saving.mutate(edits, { onSuccess: () => void navigate(diaryPaths.medicalCard, { replace: true }) });
  }

  function startAfresh() {
    saving.reset();
    discard();
    setResumed(false);
    // The pressed button goes with its banner.
    document.forms.namedItem(formId)?.querySelector('input')?.focus();
  }

  const problems = problemsOf(stored, edits);
  const unusual = unusualCardValues(card, stored);
  const failure = saving.error && !isSaving ? failureOf(saving.error) : undefined;
  const fieldOf = (name: CardField) => ({
    name,
    value: edits.texts[name] ?? storedText(stored, name),
    onChange: (text: string) => type(name, text),
  });
  const unsaved = hasChanges ? 'Есть несохранённые изменения' : undefined;
  const action = (
    <Button type="submit" form={formId} isPending={isSaving} isBlocked={Object.values(problems).some(Boolean)}>
      Сохранить
    </Button>
  );

  return (
    <CardEditorPage footer={{ action, summary: isSaving ? 'Сохраняем…' : unsaved }}>
      {isResumed && hasChanges && !isSaving && <UnsavedEdits onDiscard={startAfresh} />}
      <LockingForm
        id={formId}
        problems={problems}
        errors={failure && (failure.fields ?? { form: failure.message })}
        isPending={isSaving}
        onSubmit={() => (unusual.length > 0 ? setConfirming(true) : save())}
      >
        <ProfileSection title="Сведения о пациенте">
          <Text size="small" tone="muted">
            Укажите обычные значения. Они не попадут в дневник, а измерения их не изменят.
          </Text>
          <Grid gap={5} align="start">
            {USUAL_VALUES.map(({ name, label }) => (
              <TextField
                key={name}
                {...fieldOf(name)}
                label={`${label}, ${usualValueUnits[name]}`}
                inputMode={KEYPADS[name]}
                placeholder={name === 'pressure' ? 'Например, 120/80' : undefined}
                autoComplete="off"
              />
            ))}
          </Grid>
        </ProfileSection>
        <ProfileSection title="Экстренные контакты">
          <ContactsField rows={contactRows(stored, edits)} onChange={setContact} />
        </ProfileSection>
        <ProfileSection title="Анамнез">
          <Text size="small" tone="muted">
            Если ответ — «нет», так и напишите: пустое поле врач увидит как «Не указано».
          </Text>
          {ANAMNESIS_QUESTIONS.map(({ name, question, hint }) => (
            <TextArea
              key={name}
              {...fieldOf(name)}
              label={question}
              description={hint}
              rows={2}
              maxLength={MEDICAL_CARD_LIMITS.answerLength}
            />
          ))}
        </ProfileSection>
      </LockingForm>
      <ConfirmDialog
        isOpen={isConfirming}
        onClose={() => setConfirming(false)}
        onConfirm={save}
        title="Нет ли опечатки?"
        description={`Такое бывает редко: ${unusual.map(({ name, label }) => `${label.toLowerCase()} ${formatCardValue(card, name)}`).join(', ')}`}
        confirmLabel="Всё верно, сохранить"
        cancelLabel="Исправить"
      />
    </CardEditorPage>
  );
}
