import { writeFileSync } from 'node:fs';

export const RECORD_NAME = 'calls.json';

/** A socket.io event is `42`, an optional acknowledgement id and a JSON list; graphql-ws sends plain JSON. */
function callInFrame(frame) {
  const event = /^42\d*\["([^"]+)"/.exec(frame);
  if (event) return event[1];
  return frame.startsWith('{') ? JSON.parse(frame).payload?.query : undefined;
}

/** A GraphQL call is told by its reply, because the browser does not show a request's body when it is a stream. */
async function callAnsweredBy(response) {
  const call = `${response.request().method()} ${new URL(response.url()).pathname}`;
  if (call !== 'POST /graphql') return call;
  // The page may have gone, and the body with it.
  const { data } = await response.json().catch(() => ({}));
  return Object.keys(data ?? {})[0];
}

/** Notes what pages ask of the server. What a test asks for itself, to set a scene, does not pass through a page. */
export function recordCalls() {
  const calls = new Set();
  return {
    listenTo(context) {
      context.on('response', (response) => {
        if (response.ok()) void callAnsweredBy(response).then((call) => calls.add(call));
      });
      context.on('page', (page) =>
        page.on('websocket', (socket) =>
          socket.on('framesent', ({ payload }) => calls.add(callInFrame(String(payload)))),
        ),
      );
    },
    save: (testInfo) => writeFileSync(testInfo.outputPath(RECORD_NAME), JSON.stringify([...calls].filter(Boolean))),
  };
}
