import { lazyScreen } from '../app/lazy-screen.ts';

export const SignedInArea = lazyScreen(async () => (await import('./SignedInArea.tsx')).SignedInArea);
