import { expect, screen, waitFor } from 'storybook/test';
import { expectFocus, type User } from '../Field/field.driver.ts';

/** Drives a calendar, on the page or in a picker. Days are named as in «15 марта 2027». */
export function calendarDriver(user: User) {
  const opener = () => screen.getByRole('button', { name: /^Открыть календарь/ });
  const day = (name: string) => screen.findByRole('button', { name: new RegExp(`, ${name}(?!.*\\d{4})`) });
  return {
    opener,
    day,
    open: () => user.click(opener()),
    pick: async (name: string) => user.click(await day(name)),
    expectFocusOn: async (name: string) => expectFocus(await day(name)),
    expectOpen: () => waitFor(() => expect(screen.getByRole('grid')).toBeVisible()),
    expectClosed: () => waitFor(() => expect(screen.queryByRole('grid')).toBeNull()),
  };
}
