import { Button, ButtonLink, Dialog, Stack } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';

export function SavedDialog({ isOpen, onClose }: { isOpen: boolean; onClose: () => void }) {
  const actions = (
    <Stack gap={2} grow>
      <Button variant="secondary" onPress={onClose}>
        Продолжить редактирование
      </Button>
      <ButtonLink href={paths.tasks}>Вернуться на главную</ButtonLink>
    </Stack>
  );
  return (
    <Dialog
      isOpen={isOpen}
      title="Изменения сохранены"
      description="Данные профиля обновлены."
      actions={actions}
      onClose={onClose}
    />
  );
}
