import { saveProfile } from '@medcabinet/api';
import { birthDateProblem, dateInZone, failureOf, fieldMessages, nameProblems, type Profile } from '@medcabinet/domain';
import { Button, Card, DialogField, Form, Grid, useNow, useTimeZone } from '@medcabinet/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { AddressDialog } from '../addresses/AddressDialog.tsx';
import { useClient } from '../app/client-context.ts';
import { AvatarEditor } from '../avatar/AvatarEditor.tsx';
import { ChangeEmailDialog } from '../security/ChangeEmailDialog.tsx';
import { ChangePhoneDialog } from '../security/ChangePhoneDialog.tsx';
import { useBackClosesDialog } from '../shell/back-closes-dialog.ts';
import { contactProblems, EMAILS, PHONES } from './contact-kinds.tsx';
import { ContactFields } from './ContactFields.tsx';
import { EditorPage } from './EditorPage.tsx';
import { BirthDateField } from './fields/BirthDateField.tsx';
import { CountryField } from './fields/CountryField.tsx';
import { NameFields } from './fields/NameFields.tsx';
import { SexField } from './fields/SexField.tsx';
import { changesOf, editsSince, type ProfileEdits } from './profile-edits.ts';
import { ProfileSection } from './ProfileSection.tsx';
import { profileQuery } from './queries.ts';
import { SavedDialog } from './SavedDialog.tsx';
import { useProfileEdits } from './stored-edits.ts';
import { UnsavedEdits } from './UnsavedEdits.tsx';

export function ProfileEditor({ profile }: { profile: Profile }) {
  const client = useClient();
  const queries = useQueryClient();
  const formId = useId();
  const today = dateInZone(useNow(), useTimeZone());
  const [edits, setEdits] = useProfileEdits();
  const [dialog, setDialog] = useState<'address' | 'phone' | 'email' | 'saved'>();
  const changes = changesOf(profile, edits);
  const hasChanges = Object.keys(changes).length > 0;
  const [isResumed, setResumed] = useState(hasChanges);
  const shown = { ...profile, ...edits };
  const edit = (change: ProfileEdits) => setEdits({ ...edits, ...change });
  const close = () => setDialog(undefined);
  useBackClosesDialog('profile', dialog === 'address' || dialog === 'saved', close);

  const saving = useMutation({
    mutationFn: (sent: ProfileEdits) => saveProfile(client, changesOf(profile, sent)),
    onSuccess(saved, sent) {
      queries.setQueryData(profileQuery(client).queryKey, saved);
      setEdits(editsSince(sent, edits));
      setResumed(false);
      setDialog('saved');
    },
  });

  const failure = saving.isError ? failureOf(saving.error) : undefined;
  const problems = {
    ...nameProblems(shown, profile),
    ...contactProblems(PHONES, profile, edits.phones),
    ...contactProblems(EMAILS, profile, edits.emails),
    birthDate: changes.birthDate ? birthDateProblem(changes.birthDate, today) : undefined,
    countryCode: shown.countryCode ? undefined : fieldMessages.required,
  };

  function forgetRefusal() {
    if (saving.isError) saving.reset();
  }

  function discard() {
    forgetRefusal();
    setEdits({});
    setResumed(false);
    // The pressed button goes with its banner.
    document.forms.namedItem(formId)?.querySelector('input')?.focus();
  }

  const save = (
    <Button type="submit" form={formId} isPending={saving.isPending} isBlocked={Object.values(problems).some(Boolean)}>
      Сохранить
    </Button>
  );

  return (
    <EditorPage footer={{ summary: hasChanges ? 'Есть несохранённые изменения' : undefined, action: save }}>
      {isResumed && hasChanges && <UnsavedEdits onDiscard={discard} />}
      <Card>
        <AvatarEditor />
      </Card>
      <Form
        id={formId}
        problems={problems}
        errors={failure && (failure.fields ?? { form: failure.message })}
        isPending={saving.isPending}
        onSubmit={() => saving.mutate(edits)}
      >
        <ProfileSection title="Личные данные">
          <NameFields value={shown} onChange={edit} isOwn />
          <Grid gap={5} align="start">
            <BirthDateField
              value={shown.birthDate}
              stored={profile.birthDate}
              onChange={(birthDate) => edit({ birthDate })}
              isOwn
            />
            <SexField value={shown.sex} onChange={(sex) => edit({ sex })} />
          </Grid>
        </ProfileSection>
        <ProfileSection title="Место жительства">
          <CountryField value={shown.countryCode} onChange={(countryCode) => edit({ countryCode })} />
          <DialogField
            label="Адрес проживания"
            name="address"
            value={shown.address?.text}
            action={shown.address ? 'Изменить' : 'Указать'}
            onOpen={() => setDialog('address')}
          />
        </ProfileSection>
        <ProfileSection title="Контакты">
          <ContactFields profile={profile} edits={edits} onEdit={edit} onRemoveRow={forgetRefusal} onOpen={setDialog} />
        </ProfileSection>
      </Form>
      {dialog === 'address' && (
        <AddressDialog
          address={shown.address ?? undefined}
          onChoose={(address) => {
            if (failure?.fields?.address) forgetRefusal();
            edit({ address });
            close();
          }}
          onClose={close}
        />
      )}
      <ChangePhoneDialog isOpen={dialog === 'phone'} onClose={close} />
      <ChangeEmailDialog isOpen={dialog === 'email'} onClose={close} />
      <SavedDialog isOpen={dialog === 'saved'} onClose={close} />
    </EditorPage>
  );
}
