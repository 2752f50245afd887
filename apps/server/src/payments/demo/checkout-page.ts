import { formatPrice } from '@medcabinet/domain';
import type { DemoCheckout } from './demo-provider.ts';

/** The page stands for another company's site, so it shares nothing with the cabinet's design system. */
const STYLES = `
  :root { color-scheme: light dark; --page: #f3f6f5; --surface: #fff; --line: #7a8986; --text: #12211f; --muted: #52625f;
    --accent: #0b6b63; --on-accent: #fff; --warning: #8a5200; --warning-soft: #fdf0d5; }
  @media (prefers-color-scheme: dark) {
    :root { --page: #0d1514; --surface: #172221; --line: #71837f; --text: #e8f0ee; --muted: #a2b3b0;
      --accent: #5fd0c2; --on-accent: #06211e; --warning: #f0bc5e; --warning-soft: #3a2c10; }
  }
  * { box-sizing: border-box; margin: 0; }
  body { display: grid; place-items: center; min-height: 100dvh; padding: 1rem; background: var(--page);
    color: var(--text); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
  main { display: grid; gap: 1.25rem; width: min(100%, 26rem); padding: 1.5rem; border-radius: 1rem; background: var(--surface); }
  h1 { font-size: 1.5rem; line-height: 1.25; }
  form { display: grid; gap: 0.75rem; }
  dt { color: var(--muted); }
  dd { font-size: 2.25rem; font-weight: 700; line-height: 1.25; }
  .test { padding: 0.75rem 1rem; border-radius: 0.75rem; background: var(--warning-soft); color: var(--warning); }
  button { min-height: 3rem; padding: 0.5rem 1rem; border: 1px solid var(--line); border-radius: 0.75rem;
    background: none; color: inherit; font: inherit; font-weight: 600; cursor: pointer; }
  button:first-child { border-color: transparent; background: var(--accent); color: var(--on-accent); }
  a { justify-self: center; padding: 0.625rem; color: var(--accent); }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }`;

const STEPS = {
  pending: `<form method="post">
    <button name="outcome" value="succeeded">Оплатить</button>
    <button name="outcome" value="canceled">Отклонить платёж</button>
  </form>`,
  succeeded: '<p>Этот платёж уже прошёл. Платить ещё раз не нужно.</p>',
  canceled: '<p>Этот платёж отменён. Чтобы попробовать ещё раз, вернитесь в личный кабинет.</p>',
};

const escaped = (text: string) => text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function checkoutPage(checkout: DemoCheckout | undefined, cabinet = ''): string {
  const content = checkout
    ? `<dl><dt>${escaped(checkout.description)}</dt><dd>${formatPrice(checkout.amount)}</dd></dl>${STEPS[checkout.status]}`
    : '<p>Такого платежа нет. Выберите тариф в личном кабинете.</p>';
  return `<!doctype html>
<html lang="ru">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Тестовая оплата</title>
  <link rel="icon" href="/icon.svg">
  <style>${STYLES}</style>
</head>
<body>
<main>
  <h1>Тестовая оплата</h1>
  <p class="test"><strong>Это не настоящий платёж.</strong> Деньги не списываются, банковская карта не нужна.</p>
  ${content}
  <a href="${escaped(checkout?.returnUrl ?? `${cabinet}/lk/tariffs`)}">Вернуться в личный кабинет</a>
</main>
</body>
</html>`;
}
