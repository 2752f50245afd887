import { setTimeout as pause } from 'node:timers/promises';
import { buildRequest, CHAT_PATH, chatOperations, defaultConfig, operations } from '@medcabinet/api/contract';

export const ANNA = { login: '79000000001', password: 'demo-patient' };
export const BORIS = { login: '79000000002', password: 'demo-patient' };
export const DOCTOR = { login: 'doctor@example.org', password: 'demo-staff' };

const PATIENCE_MS = 120_000;

/** Asks again until the answer is truthy, and gives it. */
export async function until(what, ask) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting until ${what}`);
}

/** What the server answered in place of a reply, over any transport. */
export const refusal = (body) => Object.assign(new Error(JSON.stringify(body)), { refusal: body });

function requestFor(operation, input) {
  const { document, method } = operation;
  if (document) return { method: 'POST', path: CHAT_PATH, body: JSON.stringify({ query: document, variables: input }) };
  const { url, json, body } = buildRequest(defaultConfig, operation, input);
  return { method, path: url, body: body ?? JSON.stringify(json) };
}

async function callAt(url, token, operation, input, key) {
  const { path, ...request } = requestFor(operation, input ?? {});
  const headers = {
    ...(token && { authorization: `Bearer ${token}`, 'authorization-health': `Bearer ${token}` }),
    ...(typeof request.body === 'string' && { 'content-type': 'application/json' }),
    ...(key && { 'idempotency-key': key }),
  };
  const response = await fetch(url + path, { ...request, headers });
  const reply = await response.json();
  if (!response.ok) throw refusal({ status: response.status, ...reply });
  if (!operation.document) return reply;
  if (reply.errors) throw refusal(reply.errors[0].extensions);
  return reply.data[operation.id];
}

export function userAt(url, token) {
  const call = (...words) => callAt(url, token, ...words);
  return {
    url,
    token,
    call,
    say: (chatId, text, more) => call(chatOperations.sendMessage, { chatId, text, ...more }),

    /** A request for the earliest free slot after today. */
    async booking(description = 'Болит горло') {
      const service_id = 1;
      const [{ card_client_id }] = (await call(operations.cards)).data;
      const { data: days } = await call(operations.availableDates, { service_id });
      const consultation_date = days.slice(1).find(({ enabled }) => enabled).date;
      const { data: slots } = await call(operations.availableSlots, { service_id, consultation_date });
      return { service_id, card_client_id, description, slot_id: slots.find(({ enabled }) => enabled).id };
    },
  };
}

export const signIn = async ({ url }, credentials) =>
  userAt(url, (await callAt(url, undefined, operations.login, credentials)).token);

export const bookChat = async (patient) => (await patient.call(operations.createTask, await patient.booking())).id;
