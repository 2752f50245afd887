import { HYDRATED } from './hand-over.ts';

/** Enters the value again as if by hand, since React has not heard of it. */
function reenter(input: HTMLInputElement, value: string, isChecked: boolean) {
  if (isChecked) {
    input.checked = false;
    input.click();
  } else if (value && input.type !== 'checkbox') {
    input.value = '';
    // Past React's own setter, which would take the value for one that it already knows.
    Reflect.set(HTMLInputElement.prototype, 'value', value, input);
    input.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

/** Keeps what is typed and pressed in the drawn form until the application can answer it. Nothing is sent meanwhile. */
export function holdEarlyInput(root: HTMLElement): void {
  let isLive = false;
  let beganEarly = false;
  let pressed: HTMLElement | undefined;
  const listen = (type: string, listener: (event: Event) => void) => document.addEventListener(type, listener, true);

  listen('submit', (event) => isLive || event.preventDefault());
  listen('pointerdown', () => (beganEarly = !isLive));
  listen('change', ({ target }) => {
    if (isLive || !(target instanceof HTMLInputElement)) return;
    target.closest('label')?.toggleAttribute('data-selected', target.checked);
  });
  // Enter in the field also comes here, as a click on the submit button.
  listen('click', (event) => {
    const button = (event.target as Element).closest<HTMLElement>('form button');
    if (!button || (isLive && !beganEarly)) return;
    event.preventDefault();
    event.stopPropagation();
    beganEarly = false;
    if (isLive) return void setTimeout(() => button.click());
    pressed?.removeAttribute('aria-busy');
    pressed = button;
    pressed.setAttribute('aria-busy', 'true');
  });

  listen(HYDRATED, () => {
    isLive = true;
    const entered = [...root.querySelectorAll('input')].map((input) => [input, input.value, input.checked] as const);
    // React takes no events in the middle of a commit.
    queueMicrotask(() => entered.forEach((each) => reenter(...each)));
    setTimeout(() => {
      pressed?.removeAttribute('aria-busy');
      pressed?.click();
    });
  });
}
