import { countAdded } from '@medcabinet/domain';
import { Button, Progress, Text } from '@medcabinet/ui';
import type { StepProps } from './step-props.ts';
import { StepActions } from './StepActions.tsx';
import { formatReadings } from './wording.ts';

function labelOf({ value, context: { current } }: StepProps['snapshot']): string {
  if (value === 'reading') return 'Ищем измерения';
  if (value === 'storing') return `Добавлено: ${formatReadings(countAdded(current.metrics))}`;
  return `Убрано: ${formatReadings(current.removed)}`;
}

/** While the server reads, stores or takes back. */
export function WorkStep({ snapshot, send }: StepProps) {
  const { progress, problem } = snapshot.context.current;
  return (
    <>
      {snapshot.matches('undoing') && problem && <Text>{problem}</Text>}
      <Progress label={labelOf(snapshot)} value={snapshot.matches('startingUndo') ? 0 : progress} />
      <Text tone="muted">
        Для большого файла нужно несколько минут. Страницу можно закрыть: работа продолжится, а итог будет в истории
        загрузок.
      </Text>
      {snapshot.matches('reading') && <StepActions snapshot={snapshot} send={send} discard="Не загружать" />}
      {snapshot.matches('storing') && (
        <StepActions snapshot={snapshot} send={send}>
          <Button variant="secondary" onPress={() => send({ type: 'UNDO' })}>
            Отменить импорт
          </Button>
        </StepActions>
      )}
    </>
  );
}
