import { expect, it } from 'vitest';
import { failureFrom } from '../testing/fake-back-end.ts';
import { loadConfig } from './load-config.ts';

const load = (body) => loadConfig('http://localhost:8080/config.json', async () => new Response(body));

it("lays a partial file over the defaults, and takes an empty origin as the page's", async () => {
  const config = await load(
    '\ufeff{"ids":{"taskStatuses":{"new":10}},"origins":{"crm":"http://crm.localhost/"},"later":1}',
  );
  expect(config.ids.taskStatuses).toMatchObject({ new: 10, ended: 5 });
  expect(config.origins).toMatchObject({ account: 'http://localhost:8080', crm: 'http://crm.localhost' });
});

it.each([
  ['{"paths":{"cards":"//elsewhere.localhost/cards"}}', 'paths.cards'],
  ['{"paths":{"cards":"cards"}}', 'paths.cards'],
  ['{"origins":{"crm":"crm.localhost"}}', 'origins.crm'],
  ['{"contacts":{"supportPhone":88003338362}}', 'contacts.supportPhone'],
  ['{"documents":[{"title":"Политика","url":"javascript:void 0"}]}', 'documents'],
  ['{"stores":[{"title":"RuStore"}]}', 'stores'],
  ['{"maintenance":{"start":"2027-04-24T00:00","end":"2027-04-24T06:00"}}', 'maintenance'],
  ['{"maintenance":{"start":"2027-04-24T06:00Z","end":"2027-04-24T00:00Z"}}', 'maintenance'],
  ['<!doctype html>', 'the file'],
])('refuses %s and names the setting', async (body, setting) => {
  expect((await failureFrom(load(body))).detail).toContain(`config.json: ${setting} must be`);
});
