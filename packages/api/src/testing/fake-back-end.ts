import { createClient } from '../client/client.ts';
import { resolveConfig } from '../config/resolve-config.ts';
import { createSession } from '../session/session.ts';

export const json = (body, status = 200, headers = {}) => Response.json(body, { status, headers });

/** A signed-in client whose every request is recorded and answered by `respond`. */
export function clientAnswering(respond, { config = {}, capabilities = [] } = {}) {
  const requests = [];
  const discrepancies = [];
  const session = createSession({ name: 'test' });
  session.start('first-token');

  const client = createClient({
    session,
    config: resolveConfig(config, 'http://localhost'),
    onDiscrepancy: (discrepancy) => discrepancies.push(discrepancy),
    fetch: async (request) => {
      const { pathname: path, searchParams, origin } = new URL(request.url);
      if (path.endsWith('/capabilities')) return capabilities.length > 0 ? json({ capabilities }) : json({}, 404);
      const text = await request.text();
      const { method, signal } = request;
      const seen = {
        origin,
        path,
        method,
        signal,
        query: Object.fromEntries(searchParams),
        headers: Object.fromEntries(request.headers),
      };
      requests.push({ ...seen, body: text ? JSON.parse(text) : undefined });
      return respond(requests.at(-1));
    },
  });
  return { client, session, requests, discrepancies };
}

export const failureFrom = (promise) =>
  promise.then(
    () => Promise.reject(new Error('Expected a failure')),
    (error) => error.failure,
  );

export function lostConnection() {
  throw new TypeError('Failed to fetch');
}
