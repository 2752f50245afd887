import { loadReportPdf } from '@medcabinet/api';
import { failureOf, reportFileName, type PersonName, type ReportRequest } from '@medcabinet/domain';
import { Button, useToast } from '@medcabinet/ui';
import { useMutation } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { saveFile } from '../app/save-file.ts';
import type { ReportPlan } from './report-plan.ts';

export function DownloadReport({ plan: { request, obstacle }, person }: { plan: ReportPlan; person: PersonName }) {
  const client = useClient();
  const toast = useToast();
  const { mutate, isPending } = useMutation({
    async mutationFn(wanted: ReportRequest) {
      const file = await loadReportPdf(client, wanted);
      saveFile(reportFileName(person, wanted.period), file, file.type);
    },
    onError: (error) => toast({ kind: 'error', message: `Не удалось скачать отчёт. ${failureOf(error).message}` }),
  });
  const press = () => (obstacle ? toast({ kind: 'error', message: obstacle }) : mutate(request));
  return (
    <Button variant="secondary" isPending={isPending} isBlocked={obstacle !== undefined} onPress={press}>
      Скачать PDF
    </Button>
  );
}
