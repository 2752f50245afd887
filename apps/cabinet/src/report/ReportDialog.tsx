import { formatFullName, type PersonName } from '@medcabinet/domain';
import { Button, Dialog, Stack, useToast } from '@medcabinet/ui';
import { useState } from 'react';
import { DownloadReport } from './DownloadReport.tsx';
import { USUAL_CHOICE } from './report-choice.ts';
import { useReportPlan } from './report-plan.ts';
import { ReportFields } from './ReportFields.tsx';
import { useSendReport } from './send-once.ts';
import { SendingProblem } from './SendingProblem.tsx';

interface ReportDialogProps {
  accountId: number;
  chatId: number;
  /** The patient of that chat. */
  person: PersonName & { id: number };
  onClose: () => void;
}

export function ReportDialog({ accountId, chatId, person, onClose }: ReportDialogProps) {
  const toast = useToast();
  const [choice, setChoice] = useState(USUAL_CHOICE);
  const plan = useReportPlan(person.id, choice);
  const { sending, send } = useSendReport(accountId, plan.today);
  const { obstacle, request } = plan;

  function press() {
    if (obstacle) toast({ kind: 'error', message: obstacle });
    else send({ request, chatId }, onClose);
  }

  return (
    <Dialog
      isOpen
      onClose={onClose}
      title="Отчёт для врача"
      description={`Пациент: ${formatFullName(person)}. Отчёт придёт в этот чат файлом.`}
      holdsInput
      actions={
        <Stack gap={2} grow>
          {sending.isError && <SendingProblem error={sending.error} />}
          <Button isPending={sending.isPending} isBlocked={obstacle !== undefined} onPress={press}>
            Отправить отчёт
          </Button>
        </Stack>
      }
    >
      <Stack>
        <ReportFields plan={plan} choice={choice} onChange={setChoice} />
        <DownloadReport plan={plan} person={person} />
      </Stack>
    </Dialog>
  );
}
