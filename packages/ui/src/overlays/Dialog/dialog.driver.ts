import { expect, screen, waitFor } from 'storybook/test';
import { expectFocus, type User } from '../../fields/Field/field.driver.ts';

/** Drives anything that a button opens and that gives the focus back: a dialog, a menu, an info popover. */
export function overlayDriver(user: User, openerName: string, role: 'dialog' | 'alertdialog' | 'menu' = 'dialog') {
  const opener = screen.getByRole('button', { name: openerName });
  return {
    async open() {
      await user.click(opener);
      return screen.findByRole(role);
    },
    async expectClosed() {
      await waitFor(() => expect(screen.queryByRole(role)).toBeNull());
      await expectFocus(opener);
    },
  };
}
