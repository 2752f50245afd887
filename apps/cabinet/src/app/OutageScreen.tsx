import type { Failure } from '@medcabinet/domain';
import { ErrorState } from '@medcabinet/ui';
import { VisitorPage } from './VisitorPage.tsx';

/** Needs neither the configuration nor the API: it is what is left when they fail. */
export function OutageScreen({ failure }: { failure: Failure }) {
  return (
    <VisitorPage title="Кабинет не открылся">
      <ErrorState message={failure.message} detail={failure.detail} onRetry={() => location.reload()} />
    </VisitorPage>
  );
}
