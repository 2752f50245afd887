import { loadAnswerTimes, pollInterval, type Client } from '@medcabinet/api';
import type { PlainDate } from '@medcabinet/domain';
import { queryOptions } from '@tanstack/react-query';

export const answerTimesQuery = (client: Client, moscowDay: PlainDate) =>
  queryOptions({
    queryKey: ['answerTimes', moscowDay],
    queryFn: () => loadAnswerTimes(client, moscowDay),
    refetchInterval: pollInterval,
  });
