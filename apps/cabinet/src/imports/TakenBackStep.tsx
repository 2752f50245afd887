import { countAdded } from '@medcabinet/domain';
import { Banner, ButtonLink, Text } from '@medcabinet/ui';
import { diaryPaths } from '../diary/diary-paths.ts';
import type { StepProps } from './step-props.ts';
import { StepActions } from './StepActions.tsx';
import { formatReadings } from './wording.ts';

/** An import that was undone, or failed: either way the diary is without it. */
export function TakenBackStep({ snapshot, send }: StepProps) {
  const { problem, removed, metrics } = snapshot.context.current;
  const untouched = countAdded(metrics) - removed;
  return (
    <>
      {problem && <Banner tone="danger">{problem}</Banner>}
      <Text>
        {problem ? 'Из этого файла в дневник ничего не добавлено.' : `Из дневника убрано ${formatReadings(removed)}.`}
        {untouched > 0 &&
          ` Ещё ${formatReadings(untouched)} отмена не затронула: исправленное вами и то, что есть в других файлах, осталось, а удалённого раньше уже не было.`}
      </Text>
      <StepActions snapshot={snapshot} send={send} discard="Убрать из истории">
        <ButtonLink href={diaryPaths.imports}>Выбрать другой файл</ButtonLink>
      </StepActions>
    </>
  );
}
