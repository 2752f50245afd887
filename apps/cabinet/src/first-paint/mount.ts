import { startTransition, type ReactNode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';

const root = document.getElementById('root') ?? document.body;

/** Set only if the early script has shown the drawn sign-in page. */
export const drawnWith = root.hidden ? undefined : root.dataset.config;

// A content security policy that lacks the hash of the inline styles has blocked them.
if (!document.querySelector('style')?.sheet) document.querySelector('link[disabled]')?.removeAttribute('disabled');

export function takeOver(page: ReactNode): void {
  hydrateRoot(root, page);
}

export function replacePage(page: ReactNode): void {
  root.replaceChildren();
  root.hidden = false;
  // In slices, between which the first requests leave.
  startTransition(() => createRoot(root).render(page));
}
