import { offlineChatTest } from './chat.ts';
import { bookingForChildTest } from './family.ts';
import { expect, test } from './fixtures.ts';
import { journeyTests } from './journey.ts';
import { register } from './newcomer.ts';

test.use({ extensions: 'off' });

test('the server lists no capabilities', async ({ server }) => {
  expect((await fetch(`${server.url}/api/v1/capabilities`)).status).toBe(404);
});

test('a newcomer registers with no captcha and no record of consent', async ({ openBrowser }) => {
  const page = await openBrowser();
  let confirmation;
  await page.route('**/api/v1/register-by-code', (route) => {
    confirmation = route.request().postDataJSON();
    return route.fallback();
  });
  await register(page, { phone: '+7 701 555-01-03' });
  expect(Object.keys(confirmation)).toEqual(['phone', 'code']);
});

journeyTests();
bookingForChildTest();
offlineChatTest({ needsRetry: true });
