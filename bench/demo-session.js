/** Signs the demo's patient in at `serverUrl`. Gives the `storageState` of a browser that opens the cabinet at `origin`. */
export async function signedInState(serverUrl, origin = serverUrl) {
  const response = await fetch(`${serverUrl}/api/v1/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ login: '79000000001', password: 'demo-patient' }),
  });
  if (!response.ok) throw new Error(`The demo's patient could not sign in: ${response.status}`);
  const { token } = await response.json();
  return { cookies: [], origins: [{ origin, localStorage: [{ name: 'medcabinet.token', value: token }] }] };
}

/** A GET, or with a body a POST, that must succeed. */
export async function callAs(url, token, path, body) {
  const bearer = `Bearer ${token}`;
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(url + path, {
    headers: {
      authorization: bearer,
      'authorization-health': bearer,
      ...(isJson && { 'content-type': 'application/json' }),
    },
    ...(body && { method: 'POST', body: isJson ? JSON.stringify(body) : body }),
  });
  if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
  return response.json();
}
