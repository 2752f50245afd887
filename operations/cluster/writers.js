import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { chatOperations, healthEvents, operations } from '@medcabinet/api/contract';
import sharp from 'sharp';
import { askHealth } from './sockets.js';
import { bookChat, until } from './user.js';

const RETRY_MS = 20;

async function allMessages(patient, chatId, lastId) {
  const page = await patient.call(chatOperations.messages, { chatId, limit: 100, lastId });
  return page.length === 0 ? [] : [...page, ...(await allMessages(patient, chatId, page.at(-1).id))];
}

async function allTasks(patient, from = 0) {
  const { data } = await patient.call(operations.tasks, { sort: ['id', 'DESC'], range: [from, from + 99] });
  return data.length < 100 ? data : [...data, ...(await allTasks(patient, from + 100))];
}

const pictureOf = (turn) =>
  sharp({ create: { width: 64 + turn, height: 64, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();

/** Each kind writes its turn's number, repeats a write under the same key as the cabinet does, and reads the numbers back. */
async function kindsOfWrite(patient, insist) {
  const [chatId, filesChatId] = [await bookChat(patient), await bookChat(patient)];
  const { id: clientId } = await patient.call(operations.profile);
  const date = Math.floor(Date.now() / 1000) - 50_000;
  const sentTo = async (id) => (await allMessages(patient, id)).filter(({ type }) => type === 'client');
  return {
    messages: {
      pauseMs: 0,
      write: (turn) => insist(() => patient.say(chatId, String(turn), { code: `text-${turn}` })),
      read: async () => (await sentTo(chatId)).map(({ text }) => Number(text)),
    },
    readings: {
      pauseMs: 0,
      write(turn) {
        const reading = { clientId, uniqueId: `pulse-${turn}`, data: [{ date: date + turn, value: 70 }] };
        return insist(() => askHealth(patient, healthEvents.metricStore.pulse, reading));
      },
      read: async () =>
        (await askHealth(patient, healthEvents.metricDay.pulse, { clientId, date })).map(
          ({ datetime }) => datetime - date,
        ),
    },
    bookings: {
      pauseMs: 150,
      async write(turn) {
        const request = await insist(() => patient.booking(`Запись ${turn}`));
        await insist(() => patient.call(operations.createTask, request, `booking-${turn}`));
      },
      read: async () =>
        (await allTasks(patient)).flatMap((task) => /Запись (\d+)/.exec(JSON.stringify(task))?.[1] ?? []).map(Number),
    },
    files: {
      pauseMs: 150,
      async write(turn) {
        const file = new File([await pictureOf(turn)], 'Снимок.png');
        const { id } = await insist(() => patient.call(operations.uploadFile, { file }));
        await insist(() => patient.say(filesChatId, String(turn), { code: `file-${turn}`, files: [id] }));
      },
      async read() {
        const turns = [];
        for (const { text, files } of await sentTo(filesChatId)) {
          const content = await (await fetch(new URL(files[0].src, patient.url))).arrayBuffer();
          assert.deepEqual(Buffer.from(content), await pictureOf(Number(text)));
          turns.push(Number(text));
        }
        return turns;
      },
    },
  };
}

/** Writes of four kinds at once. No answer and 503 are tried again; any other refusal fails the check. */
export async function startWriters(context, patient) {
  const [stopping, ending] = [new AbortController(), new AbortController()];
  context.after(() => [ending, stopping].forEach((each) => each.abort()));

  async function insist(send) {
    for (; ; await pause(RETRY_MS, undefined, { signal: ending.signal })) {
      try {
        return await send();
      } catch (error) {
        if (error.refusal && error.refusal.status !== 503) throw error;
      }
    }
  }

  const kinds = Object.entries(await kindsOfWrite(patient, insist)).map(([name, kind]) => ({ name, ...kind, done: 0 }));
  const writing = Promise.all(
    kinds.map(async (kind) => {
      for (; !stopping.signal.aborted; await pause(kind.pauseMs)) {
        await kind.write(kind.done);
        kind.done += 1;
      }
    }),
  ).catch((error) => ending.abort(error));

  return {
    /** Resolves once a further write of each kind has been acknowledged. */
    progress() {
      const before = kinds.map(({ done }) => done);
      return until('every kind of write goes through', () => {
        ending.signal.throwIfAborted();
        return kinds.every(({ done }, place) => done > before[place]);
      });
    },

    async stopAndCheck() {
      stopping.abort();
      await writing;
      ending.signal.throwIfAborted();
      for (const { name, done, read } of kinds) {
        const stored = (await read()).sort((one, other) => one - other);
        assert.deepEqual(stored, [...Array(done).keys()], `Not all ${name} are there exactly once`);
      }
      context.diagnostic(kinds.map(({ name, done }) => `${done} ${name}`).join(', '));
    },
  };
}
