import { expect, userEvent, within } from 'storybook/test';

/** Lets a test write ordinary spaces where the interface has no-break ones. */
function plainText(text: string | null): string {
  return (text ?? '').replaceAll('\u00a0', ' ');
}

export async function expectSpokenValue(slider: HTMLElement, text: string) {
  await expect(plainText(slider.getAttribute('aria-valuetext'))).toContain(text);
}

export async function expectSummary(root: HTMLElement, text: string) {
  const summaryId = within(root).getByRole('figure').getAttribute('aria-describedby') ?? '';
  await expect(plainText(root.ownerDocument.getElementById(summaryId)?.textContent ?? null)).toContain(text);
}

export async function openTable(root: HTMLElement) {
  await userEvent.click(within(root).getByRole('button', { name: 'Таблица' }));
  return within(within(root).getByRole('table'));
}

/** For the parts of a drawing, which have no role. */
export function partOf(root: HTMLElement, name: string): Element {
  const part = root.querySelector(`[data-${name}]`);
  if (!part) throw new Error(`The drawing has no ${name}`);
  return part;
}

/** Puts a finger down at one share of the target's width and lifts it at another. */
export async function touch(target: Element, from: number, to = from) {
  const { left, top, width, height } = target.getBoundingClientRect();
  const at = (share: number) => {
    const [x, y] = [left + width * share, top + height / 2];
    return { target, coords: { clientX: x, clientY: y, pageX: x + scrollX, pageY: y + scrollY } };
  };
  await userEvent.pointer([
    { keys: '[TouchA>]', ...at(from) },
    { pointerName: 'TouchA', ...at(to) },
    { keys: '[/TouchA]', ...at(to) },
  ]);
}
