import { expect, screen, waitFor } from 'storybook/test';
import type { User } from '../Field/field.driver.ts';

/** Long enough for a search's pause on a busy machine. */
const PATIENCE = { timeout: 5000 };

/** Drives the list of a Select, a MultiSelect or a ComboBox. */
export function listDriver(user: User) {
  const option = (name: string) => screen.findByRole('option', { name }, PATIENCE);
  return {
    option,
    pick: async (name: string) => user.click(await option(name)),
    expectNote: (text: RegExp) => waitFor(() => expect(screen.getByRole('listbox')).toHaveTextContent(text), PATIENCE),
    expectClosed: () => waitFor(() => expect(screen.queryByRole('listbox')).toBeNull()),
  };
}
