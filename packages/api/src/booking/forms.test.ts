import { expect, it } from 'vitest';
import { clientAnswering, failureFrom, json } from '../testing/fake-back-end.ts';
import { toTaskInput } from './book.ts';
import { loadBookingSteps } from './calls.ts';
import { loadSlots } from './free-times.ts';
import { toSteps } from './wire.ts';

const day = { date: '2027-03-11', key: 1_804_723_200, isEnabled: true };
const form = (...fields) => ({ type_step: 'describe_your_problem', data: { fields } });
const list = (data) => json({ data, total: data.length });

async function selectFrom(resource, reply) {
  const select = { type: 'select', field: 'city', resource, resource_label: 'title' };
  const { client, requests } = clientAnswering(({ method }) =>
    method === 'POST' ? json({ steps: [form(select)] }) : reply,
  );
  const [{ fields }] = await loadBookingSteps(client, 1);
  return { ...fields[0], paths: requests.slice(1).map(({ path }) => path) };
}

it("loads a select's options from its resource, named by its label field", async () => {
  expect(await selectFrom('geo/cities', list([{ id: 4, title: 'Тверь' }, { id: 5 }]))).toMatchObject({
    options: [{ value: '4', label: 'Тверь' }],
    paths: ['/api/v1/cp/geo/cities'],
  });
});

it.each(['https://example.org/cities', '//example.org', '../login', 'a?b'])('never asks for %s', async (resource) => {
  expect(await selectFrom(resource)).toMatchObject({ type: 'unsupported', paths: [] });
});

async function stepsByRoute(route) {
  const { client, requests } = clientAnswering(({ method }) =>
    method === 'POST'
      ? json({ steps: [{ type_step: 'describe_your_problem', data: { route } }] })
      : json([{ type: 'textarea', field: 'description' }]),
  );
  return [await loadBookingSteps(client, 1), requests.slice(1).map(({ path }) => path)];
}

it("loads a form's fields from the route that its step names", async () => {
  expect(await stepsByRoute('cp/tasks/schema')).toMatchObject([
    [{ kind: 'describe', fields: [{ name: 'description' }] }],
    ['/api/v1/cp/tasks/schema'],
  ]);
});

it.each(['https://example.org/form', '../login', 'a?b'])('never follows the route %s', async (route) => {
  expect(await stepsByRoute(route)).toEqual([[{ kind: 'unsupported' }], []]);
});

it('gives up on a list that is not there, and fails on one that may come next time', async () => {
  expect((await selectFrom('cities', json({}, 404))).type).toBe('unsupported');
  expect((await failureFrom(selectFrom('cities', json({}, 500)))).kind).toBe('serverFault');
});

it('asks for topics just before the time, and makes a lone video_datetime the time', () => {
  const tags = [{ id: 1, name: 'Сон' }];
  const video = { type: 'datetime', field: 'video_datetime' };
  expect(toSteps([form(), { type_step: 'date_and_time' }, { type_step: 'specialists', data: { tags } }])).toEqual([
    { kind: 'describe', fields: [] },
    { kind: 'topics', topics: tags },
    { kind: 'time', source: 'specialists' },
  ]);
  expect(toSteps([form(video)])).toEqual([{ kind: 'time', source: 'video' }]);
  expect(toSteps([form(video), { type_step: 'date_and_time' }])[0].fields).toMatchObject([{ type: 'datetime' }]);
});

it("lists a lawyer's times by area of law and topic, and ends the last one after midnight", async () => {
  const slot = { id: 9, enabled: true, timeStart: '23:30', timeEnd: '00:00' };
  const { client, requests } = clientAnswering(() =>
    list([{ user_data: { id: 5, is_favorite: 1 }, user_slots: [slot] }]),
  );
  expect(
    await loadSlots(client, { service: { id: 1, lawAreaId: 7 }, source: 'specialists', topicIds: [3] }, day),
  ).toMatchObject([{ endsAt: Date.parse('2027-03-12T00:00+03:00'), specialist: { id: 5, isFavourite: true } }]);
  expect(requests[0].query).toMatchObject({ law_area_id: '7', 'tag_ids[]': '3', sort_user_favorites: '1' });
});

it("spells a booking's structured fields as the specification does", async () => {
  const input = await toTaskInput(clientAnswering(() => json({})).client, {
    slot: { id: 2, day, startsAt: Date.parse('2027-03-11T18:30+03:00'), isVideo: true },
    topicIds: [3, 4],
    structuredFields: [
      { name: 'scan', type: 'file' },
      { name: 'began', type: 'datetime' },
    ],
    answers: {
      description: '[{"id":1,"name":"не файл"}]',
      survey_id: '12',
      scan: '[{"id":7,"name":"Снимок.png"}]',
      began: '2027-03-11T7:05',
      'integrated_dentistry.city': 'Тверь',
    },
  });
  expect(input).toEqual({
    description: '[{"id":1,"name":"не файл"}]',
    tags_ids: [3, 4],
    survey_id: 12,
    scan: [7],
    began: { date: day.key, hours: 7, minutes: 5 },
    video_datetime: { date: day.key, hours: 18, minutes: 30 },
    integrated_dentistry: { city: 'Тверь' },
  });
});
