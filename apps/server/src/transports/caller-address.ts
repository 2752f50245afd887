import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';

/** For the sockets, which do not pass through Fastify: the address that its `request.ip` would give. */
export function callerAddress(trustedProxies: string[]): (request: IncomingMessage) => string {
  const isTrusted = proxyAddr.compile(trustedProxies);
  return (request) => proxyAddr(request, isTrusted) ?? '';
}
