/** How writes behave, in the shape of TanStack Query's default options. */
export const writePolicy = {
  // Offline, a write fails and says so. What may go out later by itself waits in the outbox instead.
  networkMode: 'always',
} as const;
