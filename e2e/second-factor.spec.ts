import { createAuthenticator } from '../scripts/authenticator.js';
import { startServer } from '../scripts/servers/built-server.js';
import { expect, expectAccessible, test as base } from './fixtures.ts';
import { enterDeskPassword, heading, press } from './people.ts';
import { codeField, enrolAtDesk, shownKey } from './second-factor.ts';

const test = base.extend({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer({ STAFF_SECOND_FACTOR: 'on' });
      await use(server);
      await server.dispose();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

test('a doctor sets up an app by keyboard, signs in with it, and is reset by an admin @release', async ({
  openBrowser,
}) => {
  const [doctor, admin] = [await openBrowser({ viewport: { width: 320, height: 640 } }), await openBrowser()];
  const { keyboard } = doctor;
  await enterDeskPassword(doctor);
  await expect(heading(doctor, 'Защитите вход')).toBeFocused();
  await expect(doctor.getByRole('img', { name: /QR-код/ })).toBeVisible();
  await expectAccessible(doctor);
  const key = await shownKey(doctor).innerText();
  await doctor.reload();
  await expect(shownKey(doctor)).toHaveText(key);
  expect(await doctor.evaluate(() => localStorage.getItem('medcabinet-desk.token'))).toBeNull();

  const nextCode = createAuthenticator(key);
  const firstCode = await nextCode();
  await heading(doctor, 'Защитите вход').focus();
  await keyboard.press('Tab');
  await keyboard.type(firstCode);
  await expect(heading(doctor, 'Очередь')).toBeVisible();
  const stored = await doctor.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored).not.toContain(key.replaceAll(/\s/g, ''));

  await doctor.evaluate(() => localStorage.clear());
  await enterDeskPassword(doctor);
  await expect(codeField(doctor)).toBeFocused();
  await expect(shownKey(doctor)).toHaveCount(0);
  await keyboard.type(firstCode);
  await expect(doctor.getByText(/код уже использован/)).toBeVisible();
  await keyboard.type(await nextCode());
  await expect(heading(doctor, 'Очередь')).toBeVisible();

  await enrolAtDesk(admin, 'admin@example.org');
  await admin.getByRole('link', { name: 'Сотрудники' }).click();
  await admin.getByRole('link', { name: /Орлова/ }).click();
  await press(admin, 'Сбросить вход по коду');
  await press(admin, 'Сбросить');
  await expect(admin.getByText(/подключит приложение с кодами при следующем входе/)).toBeVisible();

  await doctor.reload();
  await expect(heading(doctor, 'Вход для сотрудников')).toBeVisible();
  await enrolAtDesk(doctor);
});
