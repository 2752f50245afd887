import { Route, Routes } from 'react-router-dom';
import { expect, test, vi } from 'vitest';
import { lazyScreen } from '../app/lazy-screen.ts';
import { preloadRoute } from './preload-route.ts';

test('a path fetches the code of its section and of its page, and no other', async () => {
  const fetched = [];
  const screen = (name, routes) =>
    lazyScreen(async () => {
      fetched.push(name);
      return Object.assign(() => null, { routes });
    });
  const [Cards, List, Recording] = ['cards', 'list', 'recording'].map((name) => screen(name));
  const Diary = screen(
    'diary',
    <Routes>
      <Route path="ecg" element={<List />} />
      <Route
        path="ecg/:id"
        element={
          <section>
            <Recording />
          </section>
        }
      />
    </Routes>,
  );
  const routes = (
    <Routes>
      <Route path="cards" element={<Cards />} />
      <Route path="health/*" element={<Diary />} />
    </Routes>
  );

  preloadRoute(routes, '/nowhere');
  preloadRoute(routes, '/health/ecg/7');
  await vi.waitFor(() => expect(fetched).toEqual(['diary', 'recording']));
});
