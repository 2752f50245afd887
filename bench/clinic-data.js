export const DOCTORS = 50;

/** One patient in this many has a long history. The first of them is patient 0. */
export const LONG_HISTORY_EVERY = 500;

const FIRST_DOCTOR = 90_000;
const FIRST_PATIENT = 100_000;
const FIRST_OPEN_TASK = 1_000_000;

/** An account and its holder have the same id. Each patient has one open consultation, whose id is `chatId`. */
export const patientAt = (place) => ({
  id: FIRST_PATIENT + place,
  token: `bench-${FIRST_PATIENT + place}`,
  chatId: FIRST_OPEN_TASK + place,
  doctorPlace: place % DOCTORS,
});

export const doctorAt = (place) => ({ token: `bench-${FIRST_DOCTOR + place}` });

const people = (patients) => `
  create temp table bench_doctors as select ${FIRST_DOCTOR} + n as id from generate_series(0, ${DOCTORS - 1}) n;
  create temp table bench_patients as
    select n, ${FIRST_PATIENT} + n as id, n % ${LONG_HISTORY_EVERY} = 0 as is_long from generate_series(0, ${patients - 1}) n;
  create temp table bench_service as select id, area_id from services where area_id is not null order by id limit 1;
  analyze bench_doctors, bench_patients, bench_service;

  insert into accounts (id, role, email, created_at)
    select id, 'specialist', id || '@example.org', now() from bench_doctors;
  insert into staff (id, first_name, middle_name, last_name, speciality, practising_since)
    select id, 'Елена', 'Сергеевна', 'Врачева', 'Терапевт', '2010-09-01' from bench_doctors;
  insert into staff_areas (staff_id, area_id) select d.id, s.area_id from bench_doctors d, bench_service s;

  insert into accounts (id, role, phone, created_at) select id, 'patient', '79001' || id, now() from bench_patients;
  insert into persons (id, account_id, is_holder, first_name, middle_name, last_name, sex, birth_date)
    select id, id, true, 'Мария', 'Ивановна', 'Нагрузкина', 'female', date '1950-01-01' + n from bench_patients;
  insert into cards (id, number, tariff_id, expires_at)
    select id * 2 + 1, 'BENCH' || id, (select min(id) from tariffs where has_health), now() + interval '1 year'
    from bench_patients;
  insert into card_clients (id, account_id, card_id) select id * 2, id, id * 2 + 1 from bench_patients;
  insert into sessions (token_hash, account_id, created_at, last_used_at, expires_at)
    select translate(encode(sha256(('bench-' || id)::bytea), 'base64'), '+/=', '-_'), id, now(), now(), now() + interval '1 day'
    from accounts where id >= ${FIRST_DOCTOR};`;

/** 20 tasks a patient on average: 400 in a long history, and from 2 to 37 otherwise. They lie mixed, as they came. */
const consultations = (patients) => `
  insert into tasks (id, account_id, person_id, card_client_id, service_id, area_id, specialist_id, status, starts_at,
      created_at, description, answers, patient_read_id, staff_read_id)
    select t.id, p, p, p * 2, s.id, s.area_id, ${FIRST_DOCTOR} + doctor % ${DOCTORS}, status, at, least(at, now()),
      repeat('Третий день болит голова, давление выше обычного. ', 3), '[{"label": "Температура", "value": "36,8"}]',
      t.id * 3 + case when t.id % 20 = 0 then 1 else 2 end, t.id * 3 + 2
    from bench_service s, (
      select 10000 + place as id, p, place as doctor, 'ended' as status, now() - interval '3 years' + place * interval '10 min' as at
      from (
        select id as p, row_number() over (order by hashint4(id * 1000 + k)) as place
        from bench_patients, generate_series(1, case when is_long then 399 else 1 + n * 7 % 36 end) k
      ) past
      union all
      select ${FIRST_OPEN_TASK} + n, id, n, 'inProcess', now() + interval '2 days' + n * interval '1 min' from bench_patients
      order by id
    ) t;
  insert into messages (id, task_id, type, author_id, text, created_at)
    select id * 3 + k, id, case when k = 1 then 'client' else 'admin' end,
      case when k = 1 then account_id else specialist_id end, 'Как вы себя чувствуете сегодня?', created_at
    from tasks, generate_series(0, 2) k where account_id >= ${FIRST_PATIENT};
  select setval(pg_get_serial_sequence('messages', 'id'), ${(FIRST_OPEN_TASK + patients) * 3});`;

/** 200 readings a patient on average: 11 in each of ten trackers, and a month of per-minute pulse in a long history. */
const diaries = `
  insert into readings (person_id, metric, taken_at, fields)
    select id, metric, now() - k * interval '14 hours' - n % 600 * interval '1 min', fields::jsonb
    from generate_series(10, 0, -1) k, bench_patients, (values
      ('accurate-pressure', '{"high": 128, "low": 82}'), ('pressure', '{"high": 134, "low": 85}'),
      ('pulse', '{"value": 72}'), ('oxygen', '{"value": 97}'), ('temperature', '{"value": 36.6}'),
      ('weight', '{"value": 71.5, "height": 166}'), ('sleep', '{"value": 430}'),
      ('activity', '{"steps": 4200, "minutes": 35}'), ('water-balance', '{"value": 250}'), ('caffeine', '{"value": 90}')
    ) trackers (metric, fields)
    order by k desc;
  insert into readings (person_id, metric, taken_at, fields)
    select id, 'pulse', now() - k * interval '1 min', jsonb_build_object('value', 60 + k % 30)
    from bench_patients, generate_series(45000, 1, -1) k where is_long;
  insert into tracker_targets (person_id, metric, value) select id, 'water-balance', 1800 from bench_patients;
  insert into medicine_courses (id, person_id, name, begin_date, duration_days, portion_size, portion_type, times, color_index)
    select id * 2 + k, id, 'Лекарство', current_date - 10 - k * 100, 30, 1,
      (select min(portion_type) from medicine_courses), '["08:00", "20:00"]', k
    from bench_patients, generate_series(0, 1) k;
  insert into medicine_takes (course_id, date, time)
    select id * 2, current_date - k, '08:00' from bench_patients, generate_series(0, 9) k;
  insert into ecg_recordings (person_id, recorded_at, source, fingerprint, sample_count, samples, pulse)
    select id, now() - interval '1 day', (select min(source) from ecg_recordings), 'bench', 0, '',
      '{"min": 60, "medium": 70, "max": 85}'
    from bench_patients where n % 4 = 0;
  insert into lab_reports (person_id, created_at, source, status)
    select id, now() - k * interval '30 days', source, status
    from bench_patients, generate_series(1, n % 4) k, (select source, status from lab_reports order by id limit 1) demo;`;

/** Adds to the demo's data. 5,000 patients bring 100,000 tasks, 300,000 messages and a million readings. */
export async function seedClinic(database, patients) {
  // Checking each row's foreign keys would take most of the time.
  await database.query("set session_replication_role = replica; set work_mem = '128MB'");
  await database.query(people(patients) + consultations(patients) + diaries);
  // What autovacuum and the checkpointer would otherwise do in the middle of a measurement.
  await database.query('vacuum analyze');
  await database.query('checkpoint');
}
