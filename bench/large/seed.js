import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { callAs, signedInState } from '../demo-session.js';

const ECG_RATE = 500;

function ecgForm(clientId, seconds) {
  const wave = (at, centre, width, height) => height * Math.exp(-(((at - centre) / width) ** 2) / 2);
  const rows = Array.from({ length: seconds * ECG_RATE }, (_, index) => {
    const [time, inBeat] = [index / ECG_RATE, (index / ECG_RATE) % 0.83];
    const level = wave(inBeat, 0.2, 0.01, 1.1) + wave(inBeat, 0.47, 0.045, 0.28) + 0.02 * Math.sin(index ** 2);
    return `${time.toFixed(3)},${level.toFixed(3)}`;
  });
  const form = new FormData();
  form.set('clientId', clientId);
  form.set('date', Math.floor(Date.now() / 1000) - 60);
  form.set('file', new Blob([['time_s,mV', ...rows].join('\n')]), 'ecg.csv');
  return form;
}

const SERIES = [
  { metric: 'pulse', days: 62, minutes: 1, fields: `'value', 72 + round(14 * sin(n / 229.0) + 9 * sin(n * 7.1))` },
  { metric: 'activity', days: 31, minutes: 1, fields: `'steps', 1 + n % 13` },
  { metric: 'accurate-pressure', days: 372, minutes: 30, fields: `'high', 112 + n % 31, 'low', 70 + n % 19` },
];

async function insertRows(db, personId, share) {
  for (const { metric, days, minutes, fields } of SERIES) {
    await db.query('delete from readings where person_id = $1 and metric = $2', [personId, metric]);
    await db.query(
      `insert into readings (person_id, metric, taken_at, fields, source)
       select $1::int, $2::text, date_trunc('minute', now()) - n * $3::float8 * interval '1 minute', jsonb_build_object(${fields}), 'import'
       from generate_series($4::int, 1, -1) n`,
      [personId, metric, minutes / share, Math.round((days * 1440 * share) / minutes)],
    );
  }
  const { rows } = await db.query(
    `select id, account_id, specialist_id from tasks
     where account_id in (select account_id from tasks where person_id = $1)
       and kind = 'consultation' and status = 'inProcess' order by id limit 1`,
    [personId],
  );
  const [{ id, account_id, specialist_id }] = rows;
  await db.query(
    `with added as (
       insert into messages (task_id, type, author_id, text, created_at)
       select $1::int, case when n % 3 = 0 then 'client' else 'admin' end, case when n % 3 = 0 then $2::int else $3::int end,
         'Сообщение ' || n || '. ' || repeat('Давление утром в норме. ', n % 7), now() - ($4::int - n) * interval '7 minutes'
       from generate_series(1, $4::int) n returning id)
     update tasks set patient_read_id = (select max(id) from added), staff_read_id = (select max(id) from added) where id = $1`,
    [id, account_id, specialist_id, 5000 * share],
  );
  await db.exec('vacuum analyze');
  return id;
}

/** Gives the demo's patient `share` of the full size: the ECG by an upload, and the rest by SQL. */
export async function seedLargeData(server, dataDir, share) {
  const storageState = await signedInState(server.url);
  const token = storageState.origins[0].localStorage[0].value;
  const personId = (await callAs(server.url, token, '/api/v1/profile')).id;
  const ecg = await callAs(server.url, token, '/api/v1/ecg/files', ecgForm(personId, 600 * share));

  await server.stop();
  const db = await PGlite.create(join(dataDir, 'database'));
  const chatId = await insertRows(db, personId, share).finally(() => db.close());
  await server.startAgain();

  const doctor = await callAs(server.url, '', '/api/v1/login', { login: 'doctor@example.org', password: 'demo-staff' });
  async function answer(text) {
    const query = 'mutation ($chatId: Int!, $text: String!) { sendMessage(chatId: $chatId, text: $text) { id } }';
    const { errors } = await callAs(server.url, doctor.token, '/graphql', { query, variables: { chatId, text } });
    if (errors) throw new Error(errors[0].message);
  }
  return { storageState, ecgId: ecg.id, chatId, answer };
}
