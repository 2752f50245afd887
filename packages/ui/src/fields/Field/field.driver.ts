import { expect, screen, waitFor, type userEvent } from 'storybook/test';

export type User = ReturnType<typeof userEvent.setup>;

/** Drives any field that is typed into. */
export function textDriver(user: User, label: string) {
  const input = () => screen.getByRole<HTMLInputElement>('textbox', { name: label });
  async function clear() {
    await user.click(input());
    await user.clear(input());
  }
  return {
    input,
    /** Replaces the text, key by key. */
    async type(keys: string) {
      await clear();
      await user.keyboard(keys);
    },
    async paste(text: string) {
      await clear();
      await user.paste(text);
    },
    expectText: (text: string) => expect(input()).toHaveValue(text),
    expectError: (message: string) => expectError(input(), message),
  };
}

/** The control is described by the message, whatever kind of spaces it has. */
export async function expectError(control: HTMLElement, message: string) {
  await waitFor(() => expect(control).toHaveAccessibleDescription(new RegExp(message.replaceAll(' ', '\\s'))));
}

export async function expectFocus(element: HTMLElement) {
  await waitFor(() => expect(element).toHaveFocus());
}
