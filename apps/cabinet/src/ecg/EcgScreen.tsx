import { assessRestingPulse, formatDateTime, isFresh, type EcgRecording } from '@medcabinet/domain';
import {
  Banner,
  ButtonLink,
  EcgGrid,
  EmergencyNotice,
  EmptyState,
  Grid,
  Skeleton,
  SkeletonGroup,
  Stack,
  Text,
  useNow,
  WidgetBoundary,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useDeferredValue, useMemo } from 'react';
import { useParams } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { diaryPaths } from '../diary/diary-paths.ts';
import { DiaryPage } from '../diary/DiaryPage.tsx';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { DeleteRecording } from './DeleteRecording.tsx';
import { FiguresCard } from './FiguresCard.tsx';
import { FindingsCard } from './FindingsCard.tsx';
import { ecgQuery, takesEcgFilesQuery } from './queries.ts';
import { findingsAuthor, formatLead, isFibrillation } from './wording.ts';

const missing = (
  <EmptyState
    drawing="search"
    title="Запись не найдена"
    action={<ButtonLink href={diaryPaths.ecg}>К списку записей</ButtonLink>}
  >
    Возможно, её удалили или она из дневника другого человека.
  </EmptyState>
);

const skeleton = (
  <Stack gap={4}>
    <SkeletonGroup>
      <Skeleton shape="block" />
    </SkeletonGroup>
    <CardsSkeleton />
  </Stack>
);

function Recording({ recording }: { recording: EcgRecording }) {
  const { person, patient, timeZone, canWrite } = useDiary();
  const now = useNow();
  const canDelete = useQuery(takesEcgFilesQuery(useClient())).data && canWrite;
  const { id, recordedAt, source, samples, sampleRate, lead, pulse, analysis, findings } = recording;
  const calibration = useMemo(() => (sampleRate ? ({ sampleRate, unit: 'µV' } as const) : undefined), [sampleRate]);
  const assessment = pulse?.medium ? assessRestingPulse(pulse.medium, patient) : undefined;
  const title = [person.name, formatDateTime(recordedAt, timeZone), lead && formatLead(lead)]
    .filter(Boolean)
    .join(' · ');
  return (
    <>
      {assessment?.severity === 'urgent' && isFresh(recordedAt, now) && (
        <Banner tone="danger" title={`${assessment.label} пульс`}>
          <Text>{assessment.advice}</Text>
          <EmergencyNotice variant="plain" />
        </Banner>
      )}
      {isFibrillation(findings) && (
        <Banner tone="warning" title={`${findingsAuthor(source)}: фибрилляция предсердий`}>
          Это нарушение ритма сердца. Подтвердить его может только врач: покажите ему эту запись, если ещё не сделали
          этого.
        </Banner>
      )}
      {source === 'demo' && (
        <Banner tone="neutral" title="Демонстрационная запись">
          Сигнал создан программой. Это не кардиограмма человека.
        </Banner>
      )}
      {analysis && !pulse && (
        <Banner tone="warning" title="Не удалось различить удары сердца">
          Сигнал ровный или слишком шумный, поэтому пульс не посчитан. Проверьте, плотно ли прилегают электроды, и
          повторите запись сидя, не двигаясь.
        </Banner>
      )}
      <WidgetBoundary name="кардиограмму" resetKey={samples}>
        <EcgGrid key={id} samples={samples} calibration={calibration} title={title} />
      </WidgetBoundary>
      <Grid column="wide" gap={4} align="start">
        <FiguresCard recording={recording} assessment={assessment} />
        <FindingsCard recording={recording} />
      </Grid>
      {canDelete && <DeleteRecording recording={recording} />}
    </>
  );
}

/** Drawn in the background, which React cuts into short tasks. */
function DeferredRecording({ recording }: { recording: EcgRecording }) {
  const drawn = useDeferredValue<EcgRecording | null>(recording, null);
  return drawn?.id === recording.id ? <Recording recording={drawn} /> : skeleton;
}

export function EcgScreen() {
  const { id = '' } = useParams();
  const isId = /^[1-9]\d{0,8}$/.test(id);
  const query = useQuery({ ...ecgQuery(useDiary(), Number(id)), enabled: isId });
  return (
    <DiaryPage title="Результат ЭКГ" parent={{ label: 'ЭКГ', href: diaryPaths.ecg }} isPersonFixed>
      {isId ? (
        <Loaded query={query} skeleton={skeleton} failureTitle="Не удалось загрузить запись">
          {(recording) => (recording ? <DeferredRecording recording={recording} /> : missing)}
        </Loaded>
      ) : (
        missing
      )}
    </DiaryPage>
  );
}
