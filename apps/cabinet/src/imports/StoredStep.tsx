import { countAdded, trackers } from '@medcabinet/domain';
import { Banner, Button, ButtonLink, ConfirmDialog, SectionLinks, useTimeZone } from '@medcabinet/ui';
import { diaryPaths } from '../diary/diary-paths.ts';
import { trackerIcon } from '../readings/tracker-icons.ts';
import { FileRemarks } from './FileRemarks.tsx';
import { chartPath } from './import-paths.ts';
import type { StepProps } from './step-props.ts';
import { StepActions } from './StepActions.tsx';
import { formatDates, formatReadings } from './wording.ts';

export function StoredStep({ snapshot, send, person }: StepProps) {
  const timeZone = useTimeZone();
  const { current } = snapshot.context;
  const added = countAdded(current.metrics);
  const links = current.metrics
    .filter((each) => each.added > 0)
    .map((each) => ({
      href: chartPath(each, timeZone),
      icon: trackerIcon(each.metric),
      title: trackers[each.metric].title,
      description: `${formatReadings(each.added)}, ${formatDates(each, timeZone)}`,
    }));
  return (
    <>
      {current.problem ? (
        <Banner tone="danger">{current.problem}</Banner>
      ) : (
        <Banner tone="good" title={`Добавлено ${formatReadings(added)}`}>
          {added > 0 ? 'Выберите показатель, чтобы увидеть их на графике.' : 'Всё из этого файла уже было в дневнике.'}
        </Banner>
      )}
      {links.length > 0 && <SectionLinks label="Графики" links={links} />}
      <FileRemarks of={current} />
      <StepActions snapshot={snapshot} send={send}>
        <ButtonLink href={diaryPaths.dashboard}>К дневнику</ButtonLink>
        <Button variant="quiet" onPress={() => send({ type: 'UNDO' })}>
          Отменить импорт
        </Button>
      </StepActions>
      <ConfirmDialog
        isOpen={snapshot.matches('confirmingUndo')}
        title="Убрать измерения этого файла?"
        description={`${person.name}: уберём из дневника то, что добавил этот импорт. Останется то, что вы ввели или исправили сами, и то, что есть в других загруженных файлах.`}
        confirmLabel="Убрать"
        cancelLabel="Оставить"
        isDestructive
        onConfirm={() => send({ type: 'UNDO' })}
        onClose={() => send({ type: 'KEEP' })}
      />
    </>
  );
}
