import { formatEmail, formatPhone, type Profile } from '@medcabinet/domain';
import { DialogField, Divider, StatusChip } from '@medcabinet/ui';
import { AdditionalContacts } from './AdditionalContacts.tsx';
import { EMAILS, PHONES } from './contact-kinds.tsx';
import type { ProfileEdits } from './profile-edits.ts';

interface ContactFieldsProps {
  profile: Profile;
  edits: ProfileEdits;
  onEdit: (change: ProfileEdits) => void;
  onRemoveRow: () => void;
  onOpen: (dialog: 'phone' | 'email') => void;
}

export function ContactFields({ profile, edits, onEdit, onRemoveRow, onOpen }: ContactFieldsProps) {
  const { phone, email, isEmailConfirmed } = profile;
  const awaitsConfirmation = email !== undefined && !isEmailConfirmed;
  const emailAction = awaitsConfirmation ? 'Подтвердить' : 'Изменить';
  return (
    <>
      <DialogField
        label="Телефон"
        name="phone"
        description="По нему вы входите в кабинет. Новый номер подтверждается кодом из СМС."
        value={formatPhone(phone)}
        action="Изменить"
        onOpen={() => onOpen('phone')}
      />
      <AdditionalContacts
        kind={PHONES}
        stored={profile.additionalPhones}
        edits={edits.phones}
        onChange={(phones) => onEdit({ phones })}
        onRemove={onRemoveRow}
      />
      <Divider />
      <DialogField
        label="Электронная почта"
        name="email"
        description="По подтверждённой почте можно восстановить пароль."
        value={email && formatEmail(email)}
        status={awaitsConfirmation && <StatusChip tone="warning">{EMAILS.words.unverified}</StatusChip>}
        action={email ? emailAction : 'Добавить'}
        onOpen={() => onOpen('email')}
      />
      <AdditionalContacts
        kind={EMAILS}
        stored={profile.additionalEmails}
        edits={edits.emails}
        onChange={(emails) => onEdit({ emails })}
        onRemove={onRemoveRow}
      />
    </>
  );
}
