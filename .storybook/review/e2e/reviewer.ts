import { expect, type Browser, type Page } from '@playwright/test';

/** Storybook as a reviewer sees it: the tools in the canvas, and the patient's screen inside them. */
export function reviewerAt(page: Page) {
  const canvas = page.frameLocator('#storybook-preview-iframe');
  const region = (name: string) => canvas.getByRole('region', { name, exact: true });
  const chart = region('Statechart');
  return {
    page,
    canvas,
    chart,
    screen: region('Screen').frameLocator('iframe'),
    litState: chart.locator('[aria-current="step"]'),
    press: (name: string) => canvas.getByRole('button', { name, exact: true }).click(),
    take: (name: string) => region('Next steps').getByRole('button', { name, exact: true }).click(),
    set: (name: string, label: string) => canvas.getByRole('combobox', { name, exact: true }).selectOption({ label }),
    choose: (name: string | RegExp) => canvas.getByRole('radio', { name }).check(),
    expectWaiting: (service: string) => expect(canvas.getByText(`“${service}” waits for your answer`)).toBeVisible(),
  };
}

export async function openPlayground(page: Page, flowId: string, steps = '') {
  await page.goto(`./?path=/story/flows-${flowId}--playground${steps && `&args=steps:${steps}`}`);
  return reviewerAt(page);
}

export async function openInFreshBrowser(browser: Browser, address: string) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(address);
  return reviewerAt(page);
}
