import { ANSWER_TIME_GONE, instantInZone, MOSCOW_ZONE, timeInZone, utcDateOf } from '@medcabinet/domain';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { invalid } from '../calls/refusal.ts';
import { toSeconds, wholeList } from '../calls/wire-values.ts';
import { answerTimes } from './answer-times.ts';
import { openInquiry } from './open-inquiry.ts';

export const questionHandlers = {
  async questionTimes({ date }, { now }) {
    const times = answerTimes(utcDateOf(date * 1000), now());
    return wholeList(times.map((at) => ({ id: toSeconds(at), name: timeInZone(at, MOSCOW_ZONE), enabled: true })));
  },

  askQuestion: (input, call) =>
    openInquiry(call, input, ({ now }) => {
      const { date, hours, minutes } = input.datetime;
      const day = utcDateOf(date * 1000);
      const callAt = answerTimes(day, now).find((at) => at === instantInZone(day, hours * 60 + minutes, MOSCOW_ZONE));
      if (callAt === undefined) throw invalid({ datetime: ANSWER_TIME_GONE });
      return { kind: 'question', cardClientId: input.card_client_id, callAt, answers: [] };
    }),
} satisfies HttpHandlers;
