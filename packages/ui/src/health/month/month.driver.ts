import { within } from 'storybook/test';

export function dayButton(root: HTMLElement, dayOfMarch: number): HTMLElement {
  return within(root).getByRole('button', { name: new RegExp(`^${dayOfMarch}\\sмарта`) });
}
