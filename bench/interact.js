const OPENER = 'main button[aria-haspopup]';

/** The first of each kind of control that a page has. None of them saves or deletes anything. */
const PRESSED = [
  'main [role=tab][aria-selected=false]',
  'main [role=radiogroup] label:not([data-selected], [data-disabled])',
  OPENER,
  'main button[aria-expanded=false]:not([aria-haspopup])',
  'main button:text-matches("^(Добавить|Записать|Внести|Настроить)"):not([type=submit])',
  '[data-bottom-bar] button',
];
const OVERLAY = '[role$=dialog], [role=menu], [role=listbox]';
const FIELD = 'main :is(input:is([type=text], [type=search], [type=tel]), textarea):not([readonly], [disabled])';
const LINK = 'main a[href^="/lk"], [data-bottom-bar] a';

/** Long enough for the paint that ends an interaction, and for the work that follows it to begin. */
const PAUSE_MS = 300;

/** Uses a page as a patient might: types, presses what opens or switches something, and leaves by a link. */
export async function interact(page) {
  const first = (selector) => page.locator(selector).filter({ visible: true }).first();
  async function use(selector, act) {
    if ((await first(selector).count()) === 0) return;
    // A control may be covered, or go away as the page answers the one before.
    await act(first(selector), { timeout: 2000 }).catch(() => undefined);
    // As a person would, it waits until the page has answered.
    await page.evaluate(
      (ms) => new Promise((resume) => setTimeout(() => requestIdleCallback(resume, { timeout: 1000 }), ms)),
      PAUSE_MS,
    );
  }

  await use(FIELD, (field, options) => field.pressSequentially('12', { ...options, delay: 150 }));
  for (const selector of PRESSED) {
    await use(selector, (control, options) =>
      control.tap(options).then(() => selector === OPENER && first(OVERLAY).waitFor(options)),
    );
    await use(OVERLAY, () => page.keyboard.press('Escape'));
  }
  await use(LINK, (link, options) => link.tap(options));
}
