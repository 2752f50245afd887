import { operations, type ChatOperation, type HealthEvent, type Operation } from '@medcabinet/api/contract';
import { endpoints } from '../endpoints.ts';
import { callGraphql, callHealth, callHttp, openChatSocket, type Outcome } from './clients.ts';
import { wireDay, type Clinic } from './clinic.ts';
import { featureSamples, type Input } from './feature-samples.ts';
import { SAMPLE_CALL_ID } from './samples/video.ts';

/** A valid input for every declaration, about the first demo patient's things. A new declaration needs one here. */
export async function sampleInputs(clinic: Clinic): Promise<Record<string, Input>> {
  const { anna } = clinic;
  const ofFeatures = {};
  for (const { inputs } of featureSamples) Object.assign(ofFeatures, await inputs(clinic));
  const { id } = await anna.book();
  const toClose = await anna.book();
  const { card_client_id, ...booking } = await anna.booking();
  const clientId = (await anna.read(operations.profile)).id;
  return {
    ...ofFeatures,
    capabilities: {},
    taskSchema: { service_id: 1, version: 'v2', is_paid: false, task_id: id },
    availableDates: { service_id: 1 },
    availableSlots: { service_id: 1, consultation_date: wireDay(1) },
    createTask: { card_client_id, ...booking },
    tasks: { filter: { search: 'горло', is_active: 1 }, sort: ['id', 'ASC'], range: [0, 5] },
    task: { id },
    deskMember: {},
    deskTasks: { filter: { search: 'Анна' }, sort: ['new_messages_client', 'DESC'], range: [0, 5] },
    deskTask: { id },
    deskCloseTask: { id: toClose.id, conclusion: 'Будьте здоровы' },
    chats: { ids: [id] },
    messages: { chatId: id, limit: 20 },
    sendMessage: { chatId: id, text: 'Здравствуйте' },
    readChat: { chatId: id },
    chatEvents: {},
    hello: { clientId },
  };
}

export interface Way {
  name: string;
  declaration: Operation | ChatOperation | HealthEvent;
  send: (clinic: Clinic, input: Input, token?: string) => Promise<Outcome>;
}

async function overChatSocket(
  { origin, services, anna }: Clinic,
  operation: ChatOperation,
  input: Input,
  token?: string,
) {
  const socket = openChatSocket(origin, token);
  const outcome = socket.start(operation, input)();
  // A subscription answers only when something happens, so the first patient's oldest task keeps changing.
  const change = { topic: 'chat', taskId: 1001, accountId: anna.id, change: { kind: 'task' } } as const;
  const callChange = { topic: 'call', callId: SAMPLE_CALL_ID, accountId: anna.id } as const;
  const timer = setInterval(() => [change, callChange].forEach((event) => services.events.publish(event)), 20);
  return outcome.finally(() => {
    clearInterval(timer);
    socket.close();
  });
}

/** Every declaration over every transport that carries it. */
export const ways: Way[] = [
  ...endpoints.http.map(({ declaration }): Way => ({
    name: `${declaration.id} over HTTP`,
    declaration,
    send: ({ origin }, input, token) => callHttp(origin, declaration, input, token),
  })),
  ...endpoints.chat
    .filter(({ declaration }) => declaration.kind !== 'subscription')
    .map(({ declaration }): Way => ({
      name: `${declaration.id} over GraphQL`,
      declaration,
      send: ({ origin }, input, token) => callGraphql(origin, declaration, input, token),
    })),
  ...endpoints.chat.map(({ declaration }): Way => ({
    name: `${declaration.id} over graphql-ws`,
    declaration,
    send: (clinic, input, token) => overChatSocket(clinic, declaration, input, token),
  })),
  ...endpoints.health.map(({ declaration }): Way => ({
    name: `${declaration.id} over socket.io`,
    declaration,
    send: ({ origin }, input, token) => callHealth(origin, declaration, input, token),
  })),
];
