import {
  dateInZone,
  instantInZone,
  MOSCOW_ZONE,
  timeInZone,
  utcMidnightOf,
  type AnswerTime,
  type PlainDate,
  type Question,
} from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { toTask } from '../tasks/wire.ts';
import { askQuestion, questionTimes } from './contract.ts';
import { sendOnce, type SentInquiry } from './send-once.ts';
import { toInquiryFields } from './wire.ts';

const toWireDay = (day: PlainDate) => utcMidnightOf(day) / 1000;

function readClock(time: string) {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return { hours, minutes };
}

export async function loadAnswerTimes(client: Client, moscowDay: PlainDate): Promise<AnswerTime[]> {
  const { data } = await client.call(questionTimes, { date: toWireDay(moscowDay) });
  return data.map(({ name, enabled = true }) => {
    const { hours, minutes } = readClock(name);
    return { startsAt: instantInZone(moscowDay, hours * 60 + minutes, MOSCOW_ZONE), isEnabled: enabled };
  });
}

export function sendQuestion(client: Client, accountId: number, question: Question): Promise<SentInquiry> {
  const { cardId, answerAt } = question;
  const input = {
    ...toInquiryFields(question),
    card_client_id: cardId,
    datetime: { date: toWireDay(dateInZone(answerAt, MOSCOW_ZONE)), ...readClock(timeInZone(answerAt, MOSCOW_ZONE)) },
  };
  return sendOnce(client, accountId, {
    kind: 'question',
    input,
    create: async (idempotencyKey) => toTask(await client.call(askQuestion, input, { idempotencyKey }), client.config),
  });
}
