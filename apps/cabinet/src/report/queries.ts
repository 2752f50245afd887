import { loadReportChats, loadReportContents, type Client } from '@medcabinet/api';
import type { ReportRequest } from '@medcabinet/domain';
import { queryOptions } from '@tanstack/react-query';
import { diaryKey } from '../diary/queries.ts';
import { TASKS_KEY } from '../tasks/queries.ts';

export const contentsQuery = (client: Client, scope: Omit<ReportRequest, 'sections'>) =>
  queryOptions({
    queryKey: diaryKey(scope.personId, 'SUMMARY', 'report', scope.period, scope.timeZone),
    queryFn: () => loadReportContents(client, scope),
    staleTime: 0,
  });

export const chatsQuery = (client: Client, personId: number) =>
  queryOptions({
    queryKey: [...TASKS_KEY, 'report-chats', personId],
    queryFn: () => loadReportChats(client, personId),
    staleTime: 0,
  });
