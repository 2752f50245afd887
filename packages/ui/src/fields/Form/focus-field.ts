/** In order of preference: the chosen radio, the value's own control, then any button. */
const CONTROLS = [
  'input[type="radio"]:checked:enabled',
  ':is(input, textarea):enabled:not([type="hidden"], [tabindex="-1"], [hidden]), [role="spinbutton"]',
  'button:enabled, [tabindex="0"]',
];

export function fieldElementsOf(form: HTMLElement | null): HTMLElement[] {
  return [...(form?.querySelectorAll<HTMLElement>('[data-field]') ?? [])];
}

export function focusField(field: HTMLElement) {
  const control = CONTROLS.map((selector) => field.querySelector<HTMLElement>(selector)).find(Boolean);
  (control ?? field).focus({ preventScroll: true });
  // The whole field, so that its label and message clear sticky bars and the on-screen keyboard.
  field.scrollIntoView({ block: 'center' });
  // The middle of a field taller than the screen may be far from the control. A radio's input is hidden in its label.
  (control?.closest('label') ?? control)?.scrollIntoView({ block: 'nearest' });
}
