import { formatCount, moduleTitles, type SectionContents } from '@medcabinet/domain';
import { CheckboxGroup, Skeleton, SkeletonGroup, Stack, Text } from '@medcabinet/ui';
import { Loaded } from '../shell/Loaded.tsx';
import { PeriodChoice } from './PeriodChoice.tsx';
import type { ReportChoice } from './report-choice.ts';
import type { ReportPlan } from './report-plan.ts';

function describe({ section, count, flagged = 0 }: SectionContents): string {
  const entries = formatCount(count, ['запись', 'записи', 'записей']);
  switch (section) {
    case 'ACCURATE_PRESSURE':
    case 'PRESSURE':
      return `${entries}: график, средние утром и вечером`;
    case 'MEDICINES':
      return `${formatCount(count, ['курс', 'курса', 'курсов'])} и отметки о приёме`;
    case 'ANALYZES':
      return `${formatCount(count, ['анализ', 'анализа', 'анализов'])}, ${flagged > 0 ? formatCount(flagged, ['отклонение', 'отклонения', 'отклонений']) : 'отклонений не найдено'}`;
    case 'MEDICAL_CARD':
      return 'Ответы карты и отметка о беременности, если она есть. Без контактов близких';
    default:
      return `${entries}: график и среднее`;
  }
}

const skeleton = (
  <SkeletonGroup>
    <Stack>
      <Skeleton width="medium" />
      <Skeleton width="long" />
      <Skeleton width="long" />
    </Stack>
  </SkeletonGroup>
);

interface ReportFieldsProps {
  plan: ReportPlan;
  choice: ReportChoice;
  onChange: (choice: ReportChoice) => void;
}

function Sections({ contents, choice, onChange }: Omit<ReportFieldsProps, 'plan'> & { contents: SectionContents[] }) {
  const filled = contents.filter(({ count }) => count > 0);
  const offered = filled.map(({ section }) => section);
  const empty = contents.filter(({ count }) => count === 0).map(({ section }) => moduleTitles[section].toLowerCase());
  if (filled.length === 0) {
    return (
      <Text role="status">За этот период в дневнике нет записей. Выберите период подлиннее или добавьте записи.</Text>
    );
  }
  const unoffered = choice.without.filter((section) => !offered.includes(section));
  return (
    <Stack gap={2}>
      <CheckboxGroup
        label="Что войдёт в отчёт"
        options={filled.map((each) => ({
          value: each.section,
          label: moduleTitles[each.section],
          description: describe(each),
        }))}
        value={offered.filter((section) => !choice.without.includes(section))}
        onChange={(ticked) =>
          onChange({ ...choice, without: [...unoffered, ...offered.filter((section) => !ticked.includes(section))] })
        }
      />
      {empty.length > 0 && (
        <Text size="small" tone="muted">
          Нет записей за этот период: {empty.join(', ')}.
        </Text>
      )}
    </Stack>
  );
}

export function ReportFields({ plan, choice, onChange }: ReportFieldsProps) {
  return (
    <Stack gap={5}>
      <PeriodChoice value={choice.period} onChange={(period) => onChange({ ...choice, period })} today={plan.today} />
      {plan.period && (
        <Loaded query={plan.contents} skeleton={skeleton} failureTitle="Не удалось узнать, что есть за этот период">
          {(contents) => <Sections contents={contents} choice={choice} onChange={onChange} />}
        </Loaded>
      )}
    </Stack>
  );
}
