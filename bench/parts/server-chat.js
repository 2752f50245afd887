import { execFileSync } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { chatOperations } from '@medcabinet/api/contract';
import { sendToChat } from '../cabinet-requests.js';
import { doctorAt, DOCTORS, patientAt } from '../clinic-data.js';
import { withLoadedClinic } from '../loaded-clinic.js';
import { openCabinet, openDesk } from '../open-tab.js';
import { median, percentile } from '../statistics.js';

const STORED_PATIENTS = 5000;
const CONNECTED = 2000;
const OPENED_AT_ONCE = 20;
const PER_SECOND = 50;
const WARM_UP_S = 5;
/** A whole round of polls and keep-alives. */
const MEASURED_S = 30;
const LOST_AFTER_MS = 10_000;

const patients = Array.from({ length: CONNECTED }, (_, place) => patientAt(place));
const doctors = Array.from({ length: DOCTORS }, (_, place) => doctorAt(place));

/** Linux keeps the peak; elsewhere it is the size at the end. Sampling with `ps` would stall the clients at each fork. */
function peakMegabytes(id) {
  const status = `/proc/${id}/status`;
  const kilobytes = existsSync(status)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1]
    : execFileSync('ps', ['-o', 'rss=', '-p', String(id)], { encoding: 'utf8' });
  return Number(kilobytes) / 1024;
}

async function openAll(run, users, open) {
  const waiting = users.entries();
  async function openInTurn() {
    for (const [place, user] of waiting) await open(run, user, place / users.length);
  }
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, openInTurn));
}

/** On a fixed schedule, and timed from it: a slow server neither lowers the rate nor hides its delay. */
async function converse({ url, signal, onRequest, onFault }, sent, seconds) {
  const start = performance.now();
  for (let turn = 0; turn < seconds * PER_SECOND; turn++) {
    const dueAt = start + (turn * 1000) / PER_SECOND;
    await setTimeout(Math.max(0, dueAt - performance.now()), undefined, { signal });
    // A prime step visits every patient before it repeats one.
    const patient = patients[(sent.size * 617) % CONNECTED];
    const doctor = doctors[patient.doctorPlace];
    const [from, to] = (turn + Math.floor(turn / DOCTORS)) % 2 ? [patient, doctor] : [doctor, patient];
    const code = `bench-${sent.size}`;
    sent.set(code, { from, to, dueAt, delays: [] });
    const message = { chatId: patient.chatId, text: 'Давление утром 135 на 85, голова не болит.', code };
    void sendToChat(url, from, chatOperations.sendMessage, message).then(onRequest, onFault);
  }
}

async function measureChat({ url, pid, count, watchProcessors }) {
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);
  const sent = new Map();
  let [requests, strays] = [0, 0];
  const run = {
    url,
    signal: ending.signal,
    onFault: (error) => ending.abort(error),
    onRequest: () => requests++,
    onMessage(user, { code }) {
      const { from, to, dueAt, delays } = sent.get(code) ?? {};
      if (user === to) delays.push(performance.now() - dueAt);
      else if (user !== from) strays++;
    },
  };

  try {
    await openAll(run, doctors, openDesk);
    await openAll(run, patients, openCabinet);
    await converse(run, sent, WARM_UP_S);
    requests = 0;
    const spent = await watchProcessors();
    await converse(run, sent, MEASURED_S);
    const [{ node, postgres }, rate] = [await spent(), requests / MEASURED_S];

    const all = [...sent.values()];
    const lost = () => all.filter(({ delays }) => delays.length === 0).length;
    for (let waited = 0; lost() > 0 && waited < LOST_AFTER_MS; waited += 100) await setTimeout(100);
    ending.signal.throwIfAborted();
    const delays = all.slice(WARM_UP_S * PER_SECOND).map(({ delays: [first = Infinity] }) => first);
    const stored = await count("messages where code like 'bench-%'");
    const doubled = all.filter((each) => each.delays.length > 1).length + Math.max(0, stored - all.length);
    const share = (ms) => ms / (MEASURED_S * 10);
    const typical = `median ${median(delays).toFixed(1)} ms`;
    return [
      { what: 'Chat delivery, p95', value: percentile(delays, 0.95), unit: 'ms', atMost: 100, note: typical },
      { what: 'Messages lost', value: Math.max(lost(), all.length - stored), atMost: 0, note: `of ${all.length}` },
      { what: 'Messages doubled or misdelivered', value: doubled + strays, atMost: 0 },
      { what: 'Peak memory of the server', value: peakMegabytes(pid), unit: 'MB', atMost: 500 },
      { what: 'HTTP requests a second', value: rate, note: `${CONNECTED} patients, ${DOCTORS} doctors` },
      { what: 'CPU, Node', value: share(node), unit: '% of a core' },
      { what: 'CPU, PostgreSQL', value: share(postgres), unit: '% of a core' },
    ];
  } catch (error) {
    throw ending.signal.reason ?? error;
  } finally {
    ending.abort();
  }
}

export const measure = () => withLoadedClinic(STORED_PATIENTS, measureChat);
