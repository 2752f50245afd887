import { Banner, Button } from '@medcabinet/ui';

export function UnsavedEdits({ onDiscard }: { onDiscard: () => void }) {
  return (
    <Banner
      action={
        <Button variant="quiet" size="compact" onPress={onDiscard}>
          Отменить их
        </Button>
      }
    >
      Здесь остались правки, которые вы не сохранили.
    </Banner>
  );
}
