import { deletionWarnings } from '@medcabinet/domain';
import type { AccountDeletionEvent, AccountDeletionSnapshot } from '@medcabinet/flows';
import { Banner, Button, Dialog, ErrorState, Form, Heading, Loader, PasswordField, Stack, Text } from '@medcabinet/ui';
import { useState, type ReactNode } from 'react';
import { FailureBanner } from '../../app/FailureBanner.tsx';
import { CodeForm } from '../../auth/CodeForm.tsx';
import { EnteredPhone } from '../../auth/EnteredPhone.tsx';
import { ArchiveButton } from '../ArchiveButton.tsx';

interface DeletionProps {
  snapshot: AccountDeletionSnapshot;
  send: (event: AccountDeletionEvent) => void;
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack gap={2}>
      <Heading level={3} size="card">
        {title}
      </Heading>
      {children}
    </Stack>
  );
}

function WarningStep({ snapshot: { context }, send }: DeletionProps) {
  const warnings = context.outlook ? deletionWarnings(context.outlook) : [];
  return (
    <>
      <Part title="Что удалится навсегда">
        <Text>
          Профиль и контакты, дневник здоровья, медкарта, анализы и снимки, консультации с перепиской, заключениями и
          записями звонков, все файлы. Кабинет закроется на всех устройствах.
        </Text>
      </Part>
      {warnings.length > 0 && (
        <Banner tone="warning" title="Обратите внимание">
          <Stack as="ul" gap={2}>
            {warnings.map((warning) => (
              <Stack as="li" key={warning}>
                {warning}
              </Stack>
            ))}
          </Stack>
        </Banner>
      )}
      <Part title="Что останется">
        <Text>
          Суммы, даты и номера платежей, без имени и телефона: они нужны бухгалтерии. Из резервных копий данные
          исчезнут, когда истечёт срок их хранения. На тот же номер можно будет завести новый, пустой аккаунт.
        </Text>
      </Part>
      <Part title="Сначала сохраните копию">
        <ArchiveButton />
      </Part>
      <Button onPress={() => send({ type: 'CONTINUE' })}>Перейти к удалению</Button>
    </>
  );
}

function PasswordStep({ snapshot, send }: DeletionProps) {
  const [password, setPassword] = useState('');
  const { failure } = snapshot.context;
  const isDeleting = snapshot.matches({ password: 'deleting' });
  return (
    <>
      <Text tone="muted">Введите пароль. Отменить удаление будет нельзя.</Text>
      {!failure?.fields && <FailureBanner failure={failure} />}
      <Form
        errors={failure?.fields}
        isPending={isDeleting}
        onSubmit={() => send({ type: 'SUBMIT_PASSWORD', password })}
      >
        <PasswordField label="Пароль" name="password" value={password} onChange={setPassword} isRequired autoFocus />
        <Button type="submit" variant="danger" isPending={isDeleting} isBlocked={password === ''}>
          Удалить навсегда
        </Button>
      </Form>
      {!isDeleting && (
        <Button variant="quiet" onPress={() => send({ type: 'USE_CODE' })}>
          Подтвердить кодом из СМС
        </Button>
      )}
    </>
  );
}

function CodeStep({ snapshot: { context, children }, send }: DeletionProps) {
  return (
    <>
      <Text tone="muted">
        Код придёт в СМС на номер <EnteredPhone phone={context.phone} />. Отменить удаление будет нельзя.
      </Text>
      {children.codeConfirmation && (
        <CodeForm actor={children.codeConfirmation} send={send} submitLabel="Удалить навсегда" isIrreversible />
      )}
      {context.hasPassword && (
        <Button variant="quiet" onPress={() => send({ type: 'USE_PASSWORD' })}>
          Подтвердить паролем
        </Button>
      )}
    </>
  );
}

export function DeletionScreen(props: DeletionProps) {
  const { snapshot, send } = props;
  const isConfirming = snapshot.matches('password') || snapshot.matches('code');
  return (
    <Dialog
      isOpen={!snapshot.matches('closed')}
      onClose={() => send({ type: 'CLOSE' })}
      holdsInput={isConfirming}
      title={isConfirming ? 'Подтвердите удаление' : 'Удалить аккаунт?'}
    >
      <Stack gap={4}>
        {snapshot.matches('loading') && <Loader label="Проверяем, что затронет удаление" />}
        {snapshot.matches('loadFailed') && (
          <ErrorState
            message="Не удалось начать удаление"
            detail={snapshot.context.failure?.message}
            onRetry={() => send({ type: 'RETRY' })}
          />
        )}
        {snapshot.matches('warning') && <WarningStep {...props} />}
        {snapshot.matches('password') && <PasswordStep {...props} />}
        {snapshot.matches('code') && <CodeStep {...props} />}
        {snapshot.matches('deleted') && <Loader label="Аккаунт удалён. Выходим" />}
      </Stack>
    </Dialog>
  );
}
