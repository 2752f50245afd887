import { restoreEcg } from '@medcabinet/api';
import { failureOf, formatDateTime, type EcgRecording } from '@medcabinet/domain';
import { Banner, Button, useToast } from '@medcabinet/ui';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { useDiary } from '../diary/diary-context.ts';
import { refreshDiary } from '../diary/queries.ts';
import { deletedEcgQuery } from './queries.ts';

function DeletedRecording({ recording }: { recording: EcgRecording }) {
  const diary = useDiary();
  const { socket, person, timeZone } = diary;
  const queries = useQueryClient();
  const toast = useToast();
  const ref = useRef<HTMLDivElement>(null);
  const when = formatDateTime(recording.recordedAt, timeZone);

  function forget() {
    // The pressed button is about to go, and the focus would fall back to the start of the document.
    if (ref.current?.contains(document.activeElement)) ref.current.closest('main')?.focus({ preventScroll: true });
    queries.setQueryData(deletedEcgQuery(diary).queryKey, (all) => all?.filter(({ id }) => id !== recording.id));
  }

  const restore = useMutation({
    mutationFn: () => restoreEcg(socket, person.id, recording),
    onSuccess() {
      forget();
      void refreshDiary(queries, person.id, 'ECG');
      toast({ kind: 'success', message: `Запись ЭКГ восстановлена: ${person.name}` });
    },
  });

  return (
    <div ref={ref}>
      <Banner
        tone={restore.isError ? 'danger' : 'accent'}
        title={restore.isError ? 'Не удалось вернуть запись' : 'Запись ЭКГ удалена'}
        action={
          <Button
            size="compact"
            aria-label={`Вернуть запись от ${when}`}
            isPending={restore.isPending}
            onPress={() => restore.mutate()}
          >
            Вернуть
          </Button>
        }
        onDismiss={forget}
      >
        Снята {when}. {restore.error && failureOf(restore.error).message}
      </Banner>
    </div>
  );
}

/** A recording from a bracelet has no file to upload again, so the way back must outlast a toast. */
export function DeletedRecordings() {
  const { data: recordings = [] } = useQuery(deletedEcgQuery(useDiary()));
  return recordings.map((recording) => <DeletedRecording key={recording.id} recording={recording} />);
}
