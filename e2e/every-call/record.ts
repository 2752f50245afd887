import { writeFileSync } from 'node:fs';

export const RECORD_NAME = 'calls.json';

/** A socket.io event is `42`, an optional acknowledgement id and a JSON list; graphql-ws sends plain JSON. */
function callInFrame(frame) {
  const event = /^42\d*\["([^"]+)"/.exec(frame);
  if (event) return event[1];
  return frame.startsWith('{') ? JSON.parse(frame).payload?.query : undefined;
}

function callInRequest(request) {
  const call = `${request.method()} ${new URL(request.url()).pathname}`;
  return call === 'POST /graphql' ? request.postDataJSON()?.query : call;
}

/** Notes what pages ask of the server. What a test asks for itself, to set a scene, does not pass through a page. */
export function recordCalls() {
  const calls = new Set();
  return {
    listenTo(context) {
      context.on('response', (response) => {
        if (response.ok()) calls.add(callInRequest(response.request()));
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
