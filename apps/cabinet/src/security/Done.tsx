import { Banner, Button, Stack } from '@medcabinet/ui';
import type { ReactNode } from 'react';

/** The last step of a dialog. It stays until it is read, which a notification would not. */
export function Done({ onClose, children }: { onClose: () => void; children: ReactNode }) {
  return (
    <Stack gap={5}>
      <Banner tone="good">{children}</Banner>
      <Button onPress={onClose} autoFocus>
        Готово
      </Button>
    </Stack>
  );
}
