import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Settings } from './settings.ts';
import { causeOf, StartupError } from './startup-error.ts';

export function cannotListen({ host, port }: Settings, error: unknown): StartupError {
  return new StartupError(
    causeOf(error) === 'EADDRINUSE'
      ? `Port ${port} on ${host} is already in use. Stop what is using it, or set PORT to another.`
      : `Cannot listen on ${host}, port ${port} (${causeOf(error)}). Check HOST and PORT.`,
  );
}

/** Listens for a moment to learn that the port is free. Returns the IP address that HOST stands for. */
export async function probeAddress(settings: Settings): Promise<string> {
  const probe = createServer((visitor) => visitor.destroy());
  await once(probe.listen(settings.port, settings.host), 'listening').catch((error: unknown) => {
    throw cannotListen(settings, error);
  });
  const { address } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return address;
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
