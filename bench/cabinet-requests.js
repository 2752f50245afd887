import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { CHAT_PATH, encodeQuery, operations } from '@medcabinet/api/contract';
import { dateInZone, instantInZone, MOSCOW_ZONE } from '@medcabinet/domain';

const TIMEOUT_MS = 30_000;

// Not fetch, which would take from the server several times as much of the cores that they share.
const agent = new Agent({ keepAlive: true });

export async function send(url, { token }, path, body) {
  const bearer = `Bearer ${token}`;
  const headers = { authorization: bearer, 'authorization-health': bearer, 'content-type': 'application/json' };
  const response = await new Promise((resolve, reject) => {
    const sent = request(url + path, { agent, headers, method: body ? 'POST' : 'GET', timeout: TIMEOUT_MS }, resolve);
    sent.on('error', reject).on('timeout', () => sent.destroy(new Error(`${path} was not answered`)));
    sent.end(body && JSON.stringify(body));
  });
  const reply = await json(response);
  if (response.statusCode !== 200 || reply.errors) throw new Error(`${path} gave ${JSON.stringify(reply)}`);
  return reply;
}

export const sendToChat = (url, user, { document }, variables) =>
  send(url, user, CHAT_PATH, { query: document, variables });

const pathOf = ({ path }, input) => `${path}?${encodeQuery(input)}`;

const list = (filter, sort, rows) => pathOf(operations.tasks, { filter, sort, range: [0, rows - 1] });

/** Every signed-in tab asks for this one, for the badge in its menu. */
export const UNREAD_TASKS = list({}, ['new_messages_client', 'DESC'], 20);

/** What the page of consultations asks for: its first rows, the unread badge and the next appointment. */
export const TASK_LISTS = [
  list({ task_type: 'consultation' }, ['id', 'DESC'], 6),
  UNREAD_TASKS,
  list({ is_active: 1, task_type: 'consultation' }, ['appointment_at', 'ASC'], 50),
];

export const DESK_QUEUE = pathOf(operations.deskTasks, { filter: { is_active: 1 }, range: [0, 19] });

const date = instantInZone(dateInZone(Date.now(), MOSCOW_ZONE), 0, MOSCOW_ZONE) / 1000;

export const summaryOf = ({ id }) =>
  pathOf(operations.summary, { timeZone: MOSCOW_ZONE, uniqueId: randomUUID(), date, clientId: id });
