import { dateInZone, REPORT_SECTIONS, type ReportRequest } from '@medcabinet/domain';
import { useNow, useTimeZone } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { isShown } from '../diary/module-flags.ts';
import { contentsQuery } from './queries.ts';
import { lastDays, periodOf, type ReportChoice } from './report-choice.ts';

/** What a choice comes to: the contents of its period, and either the request or what stands in its way. */
export function useReportPlan(personId: number, choice: ReportChoice) {
  const client = useClient();
  const timeZone = useTimeZone();
  const today = dateInZone(useNow(), timeZone);
  const period = periodOf(choice, today);
  const scope = { personId, timeZone, period: period ?? lastDays(1, today) };
  const contents = useQuery({
    ...contentsQuery(client, scope),
    enabled: period !== undefined,
    select: (all) => all.filter(({ section }) => isShown(client.config, section)),
  });
  const sections = REPORT_SECTIONS.filter(
    (section) => isShown(client.config, section) && !choice.without.includes(section),
  );

  function findObstacle() {
    if (!period) return 'Укажите период отчёта.';
    if (!contents.data) return 'Состав отчёта ещё не загрузился.';
    const filled = contents.data.filter(({ count }) => count > 0);
    if (filled.length === 0) return 'За этот период нет записей. Выберите другой.';
    return filled.some(({ section }) => sections.includes(section)) ? undefined : 'Отметьте хотя бы один раздел.';
  }

  const request: ReportRequest = { ...scope, sections };
  return { today, period, contents, request, obstacle: findObstacle() };
}

export type ReportPlan = ReturnType<typeof useReportPlan>;
