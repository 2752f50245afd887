import {
  formatDate,
  isAnotherPersons,
  labReportTitles,
  type DecryptedMeasure,
  type DecryptedTest,
  type Decryption,
} from '@medcabinet/domain';
import {
  Banner,
  Button,
  ButtonLink,
  Heading,
  IconAdd,
  IconAppointment,
  IconButton,
  IconEdit,
  IconTrend,
  Inline,
  LabValue,
  Stack,
  Text,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { Suspense, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { lazyScreen } from '../app/lazy-screen.ts';
import { useDiary } from '../diary/diary-context.ts';
import { useBackClosesDialog } from '../shell/back-closes-dialog.ts';
import { CriticalValues } from './CriticalValues.tsx';
import { Disclaimer } from './Disclaimer.tsx';
import { trendName, trendPath } from './paths.ts';
import { hasLabResultsQuery, trendsQuery } from './queries.ts';
import { originOf, overviewOf } from './wording.ts';

const AddMeasureDialog = lazyScreen(async () => (await import('./AddMeasureDialog.tsx')).AddMeasureDialog);
const CorrectionDialog = lazyScreen(async () => (await import('./CorrectionDialog.tsx')).CorrectionDialog);
const SampleDateDialog = lazyScreen(async () => (await import('./SampleDateDialog.tsx')).SampleDateDialog);

interface MeasureRowProps {
  measure: DecryptedMeasure;
  trendHref?: string;
  onCorrect?: () => void;
}

function MeasureRow({ measure, trendHref, onCorrect }: MeasureRowProps) {
  const { name, value, unit, range, state, message, entry } = measure;
  // What the server declined to judge must not be judged here by its range.
  const verdict = state === 'empty' ? {} : { state, range };
  const actions = (onCorrect ?? trendHref) && (
    <>
      {onCorrect && (
        <Button variant="quiet" size="compact" icon={IconEdit} aria-label={`Исправить: ${name}`} onPress={onCorrect}>
          Исправить
        </Button>
      )}
      {trendHref && (
        <ButtonLink variant="quiet" size="compact" icon={IconTrend} href={trendHref}>
          Динамика
        </ButtonLink>
      )}
    </>
  );
  return (
    <LabValue
      {...{ name, value, unit, message, actions, ...verdict }}
      printedRange={entry?.range}
      note={originOf(measure)}
    />
  );
}

function formsPerson({ sex, birthDate }: DecryptedTest): string {
  const facts = [sex && (sex === 'male' ? 'муж.' : 'жен.'), birthDate && `род. ${formatDate(birthDate)}`];
  return facts.filter(Boolean).join(', ');
}

export function TestResults({ report, test }: { report: Decryption; test: DecryptedTest }) {
  const client = useClient();
  const { person, canWrite } = useDiary();
  const isOurs = useQuery(hasLabResultsQuery(client)).data === true;
  const trends = useQuery({ ...trendsQuery(client, person.id), enabled: isOurs }).data ?? [];
  const [dialog, setDialog] = useState<'date' | 'add' | number>();
  const close = () => setDialog(undefined);
  useBackClosesDialog('lab-test', dialog !== undefined, close);

  const { type, date, measures } = test;
  const canCorrect = isOurs && canWrite;
  const { text, ...overview } = overviewOf(measures, report.otherRows.length + report.unreadPages.length === 0);
  const trendHrefOf = ({ code }: DecryptedMeasure) =>
    trends
      .filter((each) => each.type === type && each.code === code && each.points.length > 1)
      .map((each) => trendPath(trendName(each)))[0];

  return (
    <>
      <Inline wrap={false} align="start">
        <Stack gap={0} grow>
          <Heading level={3} size="card">
            {labReportTitles[type]}
          </Heading>
          {(date ?? isOurs) && (
            <Text size="small" tone="muted">
              {date ? `Сдан ${formatDate(date)}` : 'Дату анализа в бланке не нашли'}
            </Text>
          )}
          {report.source !== 'typed' && formsPerson(test) && (
            <Text size="small" tone="muted">
              В бланке: {formsPerson(test)}
            </Text>
          )}
        </Stack>
        {canCorrect && (
          <IconButton
            icon={IconAppointment}
            label={date ? 'Изменить дату анализа' : 'Указать дату анализа'}
            onPress={() => setDialog('date')}
          />
        )}
      </Inline>
      {isAnotherPersons(test, person) && (
        <Banner tone="warning" title="Возможно, это чужой анализ">
          Пол или дата рождения в бланке не такие, как в профиле: {person.name}. Если файл попал не в тот дневник, его
          лучше удалить. В динамику он не входит.
        </Banner>
      )}
      <CriticalValues test={test} />
      <Banner {...overview}>{text}</Banner>
      <Disclaimer />
      <Stack gap={4}>
        {measures.map((measure, place) => (
          <MeasureRow
            key={place}
            measure={measure}
            trendHref={trendHrefOf(measure)}
            onCorrect={canCorrect && measure.code ? () => setDialog(place) : undefined}
          />
        ))}
      </Stack>
      {canCorrect && (
        <Inline>
          <Button variant="secondary" size="compact" icon={IconAdd} onPress={() => setDialog('add')}>
            Добавить показатель
          </Button>
        </Inline>
      )}
      <Suspense>
        {dialog === 'add' && <AddMeasureDialog reportId={report.id} test={test} onClose={close} />}
        {dialog === 'date' && <SampleDateDialog reportId={report.id} test={test} onClose={close} />}
        {typeof dialog === 'number' && (
          <CorrectionDialog reportId={report.id} test={test} place={dialog} onClose={close} />
        )}
      </Suspense>
    </>
  );
}
