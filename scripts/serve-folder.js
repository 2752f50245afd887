import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves static files on a free loopback port, for as long as the process has other work. */
export async function serveFolder(folder) {
  const server = createServer(sirv(folder, { etag: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}
