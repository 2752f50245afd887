import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { expect } from './fixtures.ts';
import { press } from './people.ts';

// A zone in which it is now about noon, so that no midnight falls inside a test.
const hoursAhead = 12 - new Date().getUTCHours();
const today = new Date().toISOString().slice(0, 10);

export const INSTALLED = {
  serviceWorkers: 'allow',
  reducedMotion: 'reduce',
  timezoneId: `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`,
};

export const workerTakesOver = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

export const unsentCount = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('.outbox.')).length);

export async function enterReading(page, fields) {
  await press(page, 'Добавить запись');
  const dialog = page.getByRole('dialog');
  for (const [name, text] of Object.entries(fields)) await dialog.getByRole('textbox', { name }).fill(String(text));
  await press(dialog, 'Сохранить');
  await expect(dialog).toBeHidden();
}

/** What the server itself holds for an account, asked with no browser and no proxy in between. */
export function recordsOf(server, { token, id: clientId }) {
  async function emit(event, input = {}) {
    const socket = io(server.url, { path: '/health', transports: ['websocket'], forceNew: true });
    socket.emit(event, { token, clientId, uniqueId: randomUUID(), ...input });
    const [{ data }] = await once(socket, `${event}/success`, { signal: AbortSignal.timeout(30_000) }).finally(() =>
      socket.close(),
    );
    return data;
  }

  return {
    addCourse: (name, times) =>
      emit('medicine/store', {
        name,
        beginDate: today,
        duration: 5,
        portionSize: 1,
        portionType: 'tablet',
        takings: times.map((time) => ({ time })),
      }),
    takenTimes: async () =>
      (await emit('medicine/list'))
        .flatMap(({ actualTakings }) => actualTakings.flatMap(({ takings }) => takings.map(({ time }) => time)))
        .sort(),
    readings: (reads) => emit(`${reads}/day`, { date: Math.round(Date.now() / 1000) - 6 * 3600 }),
    async messages(chatId) {
      const response = await fetch(`${server.url}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
        body: JSON.stringify({ query: `{ messages(chatId: ${chatId}, limit: 100) { id text } }` }),
      });
      return (await response.json()).data.messages.sort((a, b) => a.id - b.id).map(({ text }) => text);
    },
  };
}
