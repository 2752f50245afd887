import { Button, Card, Heading, IconPassword, Inline, Stack, StatusChip, Text } from '@medcabinet/ui';
import { useState } from 'react';
import { useBackClosesDialog } from '../shell/back-closes-dialog.ts';
import { ChangePasswordDialog } from './ChangePasswordDialog.tsx';
import { CreatePasswordDialog } from './CreatePasswordDialog.tsx';

export function PasswordCard({ hasPassword }: { hasPassword: boolean }) {
  const [dialog, setDialog] = useState<'change' | 'create'>();
  const close = () => setDialog(undefined);
  useBackClosesDialog('password', dialog !== undefined, close);
  return (
    <Card as="section" aria-label="Пароль">
      <Stack gap={2}>
        <Inline gap={3} justify="between">
          <Heading level={2}>Пароль</Heading>
          {hasPassword ? <StatusChip tone="good">Установлен</StatusChip> : <StatusChip>Не создан</StatusChip>}
        </Inline>
        <Text tone="muted">
          {hasPassword
            ? 'Вы можете входить по паролю или по коду из СМС. Если пароль могли узнать посторонние, измените его.'
            : 'Сейчас вы входите по коду из СМС. Пароль выручит, когда СМС не приходит или телефон не под рукой.'}
        </Text>
      </Stack>
      <Stack align="start">
        <Button
          variant={hasPassword ? 'secondary' : 'primary'}
          icon={IconPassword}
          onPress={() => setDialog(hasPassword ? 'change' : 'create')}
        >
          {hasPassword ? 'Изменить пароль' : 'Создать пароль'}
        </Button>
      </Stack>
      <ChangePasswordDialog isOpen={dialog === 'change'} onClose={close} />
      <CreatePasswordDialog isOpen={dialog === 'create'} onClose={close} />
    </Card>
  );
}
