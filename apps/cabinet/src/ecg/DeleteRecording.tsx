import { canRestoreEcg, deleteEcg, restoreEcg } from '@medcabinet/api';
import { failureOf, formatDateTime, type EcgRecording } from '@medcabinet/domain';
import { Button, ConfirmDialog, IconDelete, Inline, useToast } from '@medcabinet/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDiary } from '../diary/diary-context.ts';
import { diaryPaths } from '../diary/diary-paths.ts';
import { refreshDiary } from '../diary/queries.ts';
import { ecgListQuery } from './queries.ts';

export function DeleteRecording({ recording }: { recording: EcgRecording }) {
  const { id, recordedAt } = recording;
  const diary = useDiary();
  const { socket, person, timeZone } = diary;
  const queries = useQueryClient();
  const navigate = useNavigate();
  const toast = useToast();
  const [isAsking, setAsking] = useState(false);

  const isRestorable = canRestoreEcg(recording);

  // The page is gone by the time this is pressed, so it cannot be a mutation of the page.
  async function restore() {
    try {
      await restoreEcg(socket, person.id, recording);
      toast({ kind: 'success', message: 'Запись ЭКГ восстановлена' });
      void refreshDiary(queries, person.id, 'ECG');
    } catch (error) {
      const action = { label: 'Повторить', onPress: () => void restore() };
      toast({ kind: 'error', message: `Не удалось вернуть запись. ${failureOf(error).message}`, action });
    }
  }

  const remove = useMutation({
    mutationFn: () => deleteEcg(socket, person.id, id),
    onSuccess() {
      queries.setQueryData(ecgListQuery(diary).queryKey, (list) => list?.filter((each) => each.id !== id));
      void refreshDiary(queries, person.id, 'ECG');
      const action = isRestorable ? { label: 'Вернуть', onPress: () => void restore() } : undefined;
      toast({ kind: 'success', message: 'Запись ЭКГ удалена', action });
    },
  });

  function ask() {
    remove.reset();
    setAsking(true);
  }

  return (
    <Inline>
      <Button variant="quiet" icon={IconDelete} onPress={ask}>
        Удалить запись
      </Button>
      <ConfirmDialog
        isOpen={isAsking}
        title="Удалить запись ЭКГ?"
        description={`${person.name}, ${formatDateTime(recordedAt, timeZone)}. Вернуть её можно будет${isRestorable ? ' сразу после удаления или' : ', только'} загрузив файл заново.`}
        confirmLabel="Удалить"
        cancelLabel="Оставить"
        isDestructive
        isPending={remove.isPending}
        error={remove.error ? failureOf(remove.error).message : undefined}
        onConfirm={() =>
          remove.mutate(undefined, { onSuccess: () => void navigate(diaryPaths.ecg, { replace: true }) })
        }
        onClose={() => setAsking(false)}
      />
    </Inline>
  );
}
