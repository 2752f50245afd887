import { formatDateTime, formatNumber, formatReading, trackers, type ImportedMetric } from '@medcabinet/domain';
import { Banner, Button, Checkbox, Divider, Inline, Stack, Text, useTimeZone } from '@medcabinet/ui';
import { Fragment, useState } from 'react';
import { FileRemarks } from './FileRemarks.tsx';
import { useImportDraft } from './import-draft.ts';
import type { StepProps } from './step-props.ts';
import { StepActions } from './StepActions.tsx';
import { formatDates, formatReadings } from './wording.ts';

const countNew = (metrics: ImportedMetric[]) => metrics.reduce((total, { found, known }) => total + found - known, 0);

function Found({ of }: { of: ImportedMetric }) {
  const timeZone = useTimeZone();
  const { metric, found, known, samples } = of;
  return (
    <Stack gap={2}>
      <div>
        <Text>
          {formatReadings(found)},{' '}
          <Text as="span" unbroken>
            {formatDates(of, timeZone)}
          </Text>
        </Text>
        {known > 0 && <Text>Уже в дневнике: {known === found ? 'все' : formatNumber(known)}</Text>}
      </div>
      <Stack as="ul" gap={1} aria-label={`${trackers[metric].title}: последние в файле`}>
        {samples.map(({ at, values }, place) => (
          <li key={place}>
            <Text as="span" weight="medium">
              {formatReading(trackers[metric], values)}
            </Text>{' '}
            <Text as="span" tone="muted" unbroken>
              {formatDateTime(at, timeZone)}
            </Text>
          </li>
        ))}
      </Stack>
    </Stack>
  );
}

export function PreviewStep({ snapshot, send }: StepProps) {
  const { current } = snapshot.context;
  const { id, metrics, questions } = current;
  const [ticks, tick] = useImportDraft('metrics', id);
  const [hasTried, setHasTried] = useState(false);
  const chosen = metrics.filter(({ metric }) => ticks[metric] !== 'off');
  const hasNew = countNew(metrics) > 0;
  const count = countNew(chosen);

  function store() {
    setHasTried(count === 0);
    if (count > 0) send({ type: 'STORE', metrics: chosen.map(({ metric }) => metric) });
  }

  return (
    <>
      {metrics.length === 0 && (
        <Banner tone="warning" title="Измерений не нашлось">
          Проверьте, тот ли это файл. В таблице должны быть дата и хотя бы один показатель.
        </Banner>
      )}
      {metrics.length > 0 && !hasNew && (
        <Banner tone="good" title="Всё это уже есть в дневнике">
          Второй раз добавлять ничего не нужно.
        </Banner>
      )}
      {metrics.map((each) => (
        <Fragment key={each.metric}>
          <Checkbox
            label={trackers[each.metric].title}
            value={each.known < each.found && chosen.includes(each)}
            isDisabled={each.known === each.found}
            onChange={(isTicked) => tick(each.metric, isTicked ? 'on' : 'off')}
          >
            <Found of={each} />
          </Checkbox>
          <Divider />
        </Fragment>
      ))}
      <FileRemarks of={current} />
      {questions.length > 0 && (
        <Inline>
          <Button variant="secondary" size="compact" onPress={() => send({ type: 'REVISE' })}>
            Изменить ответы
          </Button>
        </Inline>
      )}
      {hasTried && count === 0 && <Banner tone="danger">Отметьте хотя бы один показатель.</Banner>}
      <StepActions snapshot={snapshot} send={send} discard={hasNew ? 'Не загружать' : 'Выбрать другой файл'}>
        {hasNew && (
          <Button isPending={snapshot.matches('starting')} isBlocked={count === 0} onPress={store}>
            {count > 0 ? `Добавить ${formatReadings(count)}` : 'Добавить'}
          </Button>
        )}
      </StepActions>
    </>
  );
}
