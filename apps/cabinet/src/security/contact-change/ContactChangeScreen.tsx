import { formatEmail, type Profile } from '@medcabinet/domain';
import { Button, Dialog, IconEdit, Stack, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../../app/client-context.ts';
import { CodeForm } from '../../auth/CodeForm.tsx';
import { EnteredPhone } from '../../auth/EnteredPhone.tsx';
import { profileQuery } from '../../profile/queries.ts';
import { Done } from '../Done.tsx';
import type { ContactChangeProps } from './contact-change-props.ts';
import { NewEmailForm, NewPhoneForm } from './ContactForm.tsx';

function titleOf({ snapshot }: ContactChangeProps, profile: Profile | undefined): string {
  if (snapshot.matches('code')) return 'Код подтверждения';
  if (snapshot.matches('saved')) return 'Изменения сохранены';
  if (snapshot.context.channel === 'sms') return 'Изменить номер телефона';
  if (!profile || profile.isEmailConfirmed) return 'Изменить электронную почту';
  return profile.email ? 'Подтвердить электронную почту' : 'Добавить электронную почту';
}

const Address = ({ children }: { children: string }) => (
  <Text as="span" tone="default" weight="strong">
    {formatEmail(children)}
  </Text>
);

function CodeStep({ snapshot, send }: ContactChangeProps) {
  const { channel, contact } = snapshot.context;
  const { codeConfirmation } = snapshot.children;
  return (
    <>
      {channel === 'sms' ? (
        <Text tone="muted">
          Код придёт в СМС на номер <EnteredPhone phone={contact} />
        </Text>
      ) : (
        <Text tone="muted">
          Письмо с кодом придёт на адрес <Address>{contact}</Address>. Загляните и в папку «Спам».
        </Text>
      )}
      {codeConfirmation && <CodeForm actor={codeConfirmation} send={send} submitLabel="Подтвердить" />}
      <Button variant="quiet" icon={IconEdit} onPress={() => send({ type: 'EDIT_CONTACT' })}>
        {channel === 'sms' ? 'Указать другой номер' : 'Указать другой адрес'}
      </Button>
    </>
  );
}

function SavedStep({ snapshot, send }: ContactChangeProps) {
  const { channel, contact } = snapshot.context;
  return (
    <Done onClose={() => send({ type: 'CLOSE' })}>
      {channel === 'sms' ? (
        <>
          Теперь входите в кабинет по номеру <EnteredPhone phone={contact} />. Прежний номер для входа не подойдёт.
        </>
      ) : (
        <>
          Адрес <Address>{contact}</Address> подтверждён. Через него можно восстановить пароль.
        </>
      )}
    </Done>
  );
}

export function ContactChangeScreen(props: ContactChangeProps) {
  const { snapshot, send } = props;
  const { data: profile } = useQuery(profileQuery(useClient()));
  const ContactForm = snapshot.context.channel === 'sms' ? NewPhoneForm : NewEmailForm;
  return (
    <Dialog
      isOpen={!snapshot.matches('closed')}
      onClose={() => send({ type: 'CLOSE' })}
      holdsInput={!snapshot.matches('saved')}
      title={titleOf(props, profile)}
    >
      <Stack gap={4}>
        {snapshot.matches('contact') && <ContactForm {...props} profile={profile} />}
        {snapshot.matches('code') && <CodeStep {...props} />}
        {snapshot.matches('saved') && <SavedStep {...props} />}
      </Stack>
    </Dialog>
  );
}
