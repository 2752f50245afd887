import { expect, test } from '@playwright/test';
import { openInFreshBrowser, openPlayground } from './reviewer.ts';

test('a list comes back empty, fails or hangs, and the flow stays where it is', async ({ page }) => {
  const { screen, litState, set } = await openPlayground(page, 'booking', 'start-card');
  const service = screen.getByRole('radio', { name: /^Терапевт/ });
  const retry = screen.getByRole('button', { name: 'Повторить' });
  await expect(service).toBeAttached();

  for (const [outcome, sign] of [
    ['Server fault', retry],
    ['Empty', screen.getByText('По данной карте нет доступных услуг')],
    ['No connection', retry],
    ['Never answers', screen.getByText(/Загрузка/).first()],
  ] as const) {
    await set('Card services', outcome);
    await expect(sign).toBeAttached();
    await expect(service).toHaveCount(0);
    await expect(litState).toHaveText('Card and service');
  }
  await set('Card services', 'Usual');
  await expect(service).toBeAttached();
  await expect(page).not.toHaveURL(/lists/);
});

for (const [flowId, steps] of [
  ['reschedule', 'canReschedule-yes'],
  ['select-timeslot', 'open'],
  ['missed-call', 'yes'],
] as const) {
  test(`the days and slots of ${flowId} answer as they are set to`, async ({ page }) => {
    const { screen, set } = await openPlayground(page, flowId, steps);
    await set('Slots', 'Server fault');
    await expect(screen.getByRole('button', { name: 'Повторить' })).toBeVisible();
    await set('Days', 'Empty');
    await expect(screen.getByText('Нет доступных дат')).toBeVisible();
  });
}

test('a link holds the World settings, so a colleague’s next press does the same', async ({ page, browser }) => {
  const { set } = await openPlayground(page, 'reschedule', 'canReschedule-yes+time');
  await set('Latency', 'None');
  await set('Set time', 'Timeout');
  await set('Has time', 'Ask me');
  await set('Days', 'Server fault');
  await expect(page).toHaveURL(/lists:days-serverFault/);

  const colleague = await openInFreshBrowser(browser, page.url());
  await expect(colleague.screen.getByRole('button', { name: 'Повторить' })).toBeVisible();
  await expect(colleague.canvas.getByRole('combobox', { name: 'Latency' })).toHaveValue('0');
  await colleague.take('Confirm the time');
  await colleague.expectWaiting('Has time');
  await expect(colleague.page).toHaveURL(/steps:[^;]*setTime-timeout/);
});

test('a link’s unknown settings are ignored, and the rest are followed', async ({ page }) => {
  const args = 'canReschedule-yes;latency:7;services:setTime-perhaps;lists:moon-full+days-empty';
  const { canvas, screen } = await openPlayground(page, 'reschedule', args);
  await expect(screen.getByText('Нет доступных дат')).toBeVisible();
  await expect(canvas.getByRole('combobox', { name: 'Latency' })).toHaveValue('1000');
  await expect(canvas.getByRole('combobox', { name: 'Set time' })).toHaveValue('set');
  await expect(canvas.getByRole('alert')).toContainText('are ignored');
});
