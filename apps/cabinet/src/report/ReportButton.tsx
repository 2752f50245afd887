import type { Task } from '@medcabinet/domain';
import { IconButton, IconReport } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { Suspense, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { lazyScreen } from '../app/lazy-screen.ts';
import { profileQuery } from '../profile/queries.ts';
import { useBackClosesDialog } from '../shell/back-closes-dialog.ts';
import { useSupports } from '../shell/supports.ts';

const ReportDialog = lazyScreen(async () => (await import('./ReportDialog.tsx')).ReportDialog);

/** Sends the report about a chat's own patient into that chat. */
export function ReportButton({ task }: { task: Task }) {
  const holder = useQuery(profileQuery(useClient())).data;
  const isSupported = useSupports('report');
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  useBackClosesDialog('report', isOpen, close);
  if (!isSupported || !holder?.hasHealth || task.kind === 'support') return null;
  return (
    <>
      <IconButton icon={IconReport} label="Отчёт для врача" onPress={() => setOpen(true)} />
      <Suspense>
        {isOpen && (
          <ReportDialog accountId={holder.id} chatId={task.id} person={task.relative ?? holder} onClose={close} />
        )}
      </Suspense>
    </>
  );
}
