import { describe, expect, test } from 'vitest';
import { clientAnswering, failureFrom, json, lostConnection } from '../testing/fake-back-end.ts';
import { loadAnswerTimes, sendQuestion } from './calls.ts';

const ACCOUNT = 7;
const question = {
  cardId: 501,
  // 01:00 on 12 March in Vladivostok.
  answerAt: Date.parse('2027-03-11T18:00:00+03:00'),
  description: ' Что входит в карту? ',
  answerType: 'phone',
  fileIds: [3],
};
const wireTask = (id, description) => ({ id, description, task_status_id: 1, service_name: 'Вопрос', created_at: 1 });

/** A back end with no idempotency, which already holds an older question in the same words. */
function plainBackEnd() {
  const tasks = [wireTask(10, 'Что входит в карту?')];
  const line = { losesReply: false, losesRequest: false, dropsAfterWrite: false, isDown: false };
  const backEnd = clientAnswering(({ method, body }) => {
    if (line.isDown) return lostConnection();
    if (method === 'GET') return json({ data: tasks, total: tasks.length });
    if (line.losesRequest) return lostConnection();
    tasks.unshift(wireTask(tasks[0].id + 1, body.description));
    line.isDown = line.dropsAfterWrite;
    return line.losesReply || line.isDown ? lostConnection() : json(tasks[0]);
  });
  return { ...backEnd, tasks, line, send: (edits) => sendQuestion(backEnd.client, ACCOUNT, { ...question, ...edits }) };
}

test("a question's day is UTC midnight of the Moscow day, and its time is Moscow's", async () => {
  const { send, requests } = plainBackEnd();
  await send();
  expect(requests.at(-1).body).toEqual({
    card_client_id: 501,
    datetime: { date: 1_804_723_200, hours: 18, minutes: 0 },
    answer_type: 'phone',
    description: 'Что входит в карту?',
    files: [3],
  });
  expect(requests.at(-1).headers).not.toHaveProperty('idempotency-key');
});

test('times are read on the Moscow clock, and are free unless marked otherwise', async () => {
  const data = [
    { id: 1, name: '0:30' },
    { id: 2, name: '18:00:00', enabled: false },
  ];
  const { client } = clientAnswering(() => json({ data, total: 2 }));
  expect(await loadAnswerTimes(client, '2027-03-11')).toEqual([
    { startsAt: Date.parse('2027-03-10T21:30:00Z'), isEnabled: true },
    { startsAt: question.answerAt, isEnabled: false },
  ]);
});

test('a broken list does not stop a question where the back end takes a key', async () => {
  const respond = ({ method }) => (method === 'GET' ? json({}, 500) : json(wireTask(11, 'Что входит в карту?')));
  const { client, requests } = clientAnswering(respond, { capabilities: ['idempotency'] });
  expect(await sendQuestion(client, ACCOUNT, question)).toMatchObject({ task: { id: 11 }, lacksEdits: false });
  expect(requests.at(-1).headers).toHaveProperty('idempotency-key');
});

describe('a lost reply', () => {
  test('is made good from the list', async () => {
    const { send, line, tasks } = plainBackEnd();
    line.losesReply = true;
    expect([await send(), tasks.length]).toMatchObject([{ task: { id: 11 }, lacksEdits: false }, 2]);
  });

  test('is not confused with an older question in the same words', async () => {
    const { send, line } = plainBackEnd();
    line.losesRequest = true;
    expect(await failureFrom(send())).toMatchObject({ kind: 'unreachable' });
    line.losesRequest = false;
    expect(await send()).toMatchObject({ task: { id: 11 } });
  });

  test.each([
    [{}, false],
    [{ description: 'Совсем другой вопрос' }, true],
    [{ answerType: 'app' }, true],
  ])('makes no second task on a later try with the edits %j', async (edits, lacksEdits) => {
    const { send, line, tasks } = plainBackEnd();
    line.dropsAfterWrite = true;
    await failureFrom(send());
    line.isDown = line.dropsAfterWrite = false;
    expect([await send(edits), tasks.length]).toMatchObject([{ task: { id: 11 }, lacksEdits }, 2]);
    expect(await send(edits)).toMatchObject({ task: { id: 12 }, lacksEdits: false });
  });
});
