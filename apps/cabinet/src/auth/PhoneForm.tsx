import { failureMessages, phoneProblem } from '@medcabinet/domain';
import type { LoginMethod } from '@medcabinet/flows';
import { Banner, Button, Checkbox, Form, IconPassword, IconSms, PhoneField, Stack } from '@medcabinet/ui';
import { useId, useState } from 'react';
import { useSessionState } from '../app/client-context.ts';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { DemoLogins } from './DemoLogins.tsx';
import type { LoginProps } from './login-props.ts';
import { PolicyLinks } from './PolicyLinks.tsx';

export function PhoneForm({ snapshot, send }: LoginProps) {
  const { context } = snapshot;
  const [phone, setPhone] = useState(context.phone);
  const [isBorrowedDevice, setIsBorrowedDevice] = useState(context.isBorrowedDevice);
  const { endedBy, farewell } = useSessionState();
  const isChecking = snapshot.matches({ phone: 'checking' });
  const { login: phoneError, ...otherErrors } = context.failure?.fields ?? {};
  const formId = useId();
  const submit = (method: LoginMethod) => send({ type: 'SUBMIT_PHONE', phone, method, isBorrowedDevice });

  function submitForPassword() {
    // The form's own submit means SMS. With a bad phone it goes no further than naming the problem.
    if (phone === '' || phoneProblem(phone)) document.forms.namedItem(formId)?.requestSubmit();
    else submit('password');
  }

  return (
    <>
      {farewell && <Banner>{farewell}</Banner>}
      {endedBy === 'expiry' && <Banner tone="warning">{failureMessages.sessionExpired}</Banner>}
      {!phoneError && <FailureBanner failure={context.failure} />}
      <Form
        errors={phoneError ? { ...otherErrors, phone: phoneError } : undefined}
        isPending={isChecking}
        id={formId}
        onSubmit={() => submit('code')}
      >
        <PhoneField label="Телефон" name="phone" autoComplete="username" value={phone} onChange={setPhone} isRequired />
        <Checkbox
          label="Чужое устройство"
          description="Вход забудется, когда вы закроете вкладку."
          value={isBorrowedDevice}
          onChange={setIsBorrowedDevice}
        />
        <Stack gap={3}>
          <Button type="submit" icon={IconSms} isPending={isChecking && context.method === 'code'}>
            Продолжить по СМС
          </Button>
          <Button
            onPress={submitForPassword}
            variant="secondary"
            icon={IconPassword}
            isPending={isChecking && context.method === 'password'}
          >
            Продолжить по паролю
          </Button>
        </Stack>
      </Form>
      <PolicyLinks />
      <DemoLogins />
    </>
  );
}
