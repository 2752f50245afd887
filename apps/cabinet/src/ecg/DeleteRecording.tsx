import { canRestoreEcg, deleteEcg } from '@medcabinet/api';
import { failureOf, formatDateTime, type EcgRecording } from '@medcabinet/domain';
import { Button, ConfirmDialog, IconDelete, Inline, useToast } from '@medcabinet/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDiary } from '../diary/diary-context.ts';
import { diaryPaths } from '../diary/diary-paths.ts';
import { refreshDiary } from '../diary/queries.ts';
import { deletedEcgQuery, ecgListQuery } from './queries.ts';

export function DeleteRecording({ recording }: { recording: EcgRecording }) {
  const { id, recordedAt } = recording;
  const diary = useDiary();
  const { socket, person, timeZone } = diary;
  const queries = useQueryClient();
  const navigate = useNavigate();
  const toast = useToast();
  const [isAsking, setAsking] = useState(false);

  const isRestorable = canRestoreEcg(recording);

  const remove = useMutation({
    mutationFn: () => deleteEcg(socket, person.id, id),
    onSuccess() {
      queries.setQueryData(ecgListQuery(diary).queryKey, (list) => list?.filter((each) => each.id !== id));
      void refreshDiary(queries, person.id, 'ECG');
      if (isRestorable) queries.setQueryData(deletedEcgQuery(diary).queryKey, (all = []) => [recording, ...all]);
      else toast({ kind: 'success', message: 'Запись ЭКГ удалена' });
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
