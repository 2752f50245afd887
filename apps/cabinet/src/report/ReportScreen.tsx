import { Card, Heading, Split, Stack, Text } from '@medcabinet/ui';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useDiary } from '../diary/diary-context.ts';
import { DiaryPage } from '../diary/DiaryPage.tsx';
import { OwnExtension } from '../diary/OwnExtension.tsx';
import { DownloadReport } from './DownloadReport.tsx';
import { choiceIn, toQuery, type ReportChoice } from './report-choice.ts';
import { useReportPlan } from './report-plan.ts';
import { ReportFields } from './ReportFields.tsx';
import { SendCard } from './SendCard.tsx';

/** The address follows the choice, and cannot be its only home: half-typed dates have no spelling there. */
function useChoiceInUrl(today: string) {
  const [query, setQuery] = useSearchParams();
  const [choice, setChoice] = useState(() => choiceIn(query, today));
  function change(next: ReportChoice) {
    setChoice(next);
    setQuery(toQuery(next), { replace: true });
  }
  return [choice, change] as const;
}

function ReportMaker() {
  const { person, today } = useDiary();
  const [choice, setChoice] = useChoiceInUrl(today);
  const plan = useReportPlan(person.id, choice);
  const ways = (
    <Stack>
      <SendCard plan={plan} />
      <Card as="section" aria-label="Взять с собой">
        <Heading level={2} size="card">
          Взять с собой
        </Heading>
        <Text tone="muted">Сохраните отчёт или распечатайте его для приёма. Цветной принтер не нужен.</Text>
        <DownloadReport plan={plan} person={person} />
      </Card>
    </Stack>
  );
  return (
    <Split aside={ways} side="end">
      <Card>
        <Text tone="muted">
          Один документ вместо тетради: краткая сводка, графики, дневник давления, лекарства и анализы.
        </Text>
        <ReportFields plan={plan} choice={choice} onChange={setChoice} />
      </Card>
    </Split>
  );
}

export function ReportScreen() {
  return (
    <DiaryPage title="Отчёт для врача">
      <OwnExtension capability="report">
        <ReportMaker />
      </OwnExtension>
    </DiaryPage>
  );
}
