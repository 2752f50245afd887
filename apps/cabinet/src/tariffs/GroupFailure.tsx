import { Banner, Button } from '@medcabinet/ui';

/** A side group that failed takes one line, and leaves the page to the tariffs. */
export function GroupFailure({ what, onRetry }: { what: string; onRetry: () => unknown }) {
  const retry = (
    <Button variant="secondary" size="compact" aria-label={`Повторить: загрузить ${what}`} onPress={() => onRetry()}>
      Повторить
    </Button>
  );
  return <Banner tone="neutral" action={retry}>{`Не удалось загрузить ${what}.`}</Banner>;
}
