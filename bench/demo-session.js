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
