import type { Declaration, InputOf, ReplyOf } from '@medcabinet/api/contract';
import { admit, signInRequired } from '../auth/access-rule.ts';
import type { Caller } from '../auth/sessions.ts';
import { recordCall } from '../privacy/log/call-sightings.ts';
import type { Services } from '../services.ts';
import { validate } from './validation.ts';

/** What a transport knows about a call. */
export interface Arrival {
  token: string | undefined;
  /** The caller's IP address. */
  address: string;
  requestId?: string;
  userAgent?: string;
  idempotencyKey?: string;
}

export interface Call extends Services, Omit<Arrival, 'token'> {
  /** Refuses in a public call, which has no caller. */
  readonly caller: Caller;
}

/** Runs only after the access rule and validation have passed. */
export type Handler<Declared extends Declaration, Reply = ReplyOf<Declared>> = (
  input: InputOf<Declared>,
  call: Call,
) => Promise<Reply>;

/** A handler for each declaration, under the same keys. */
export type Handlers<Tree> = {
  [Key in keyof Tree]: Tree[Key] extends Declaration ? Handler<Tree[Key]> : Handlers<Tree[Key]>;
};

export interface Endpoint<Declared extends Declaration> {
  declaration: Declared;
  perform: (services: Services, input: unknown, arrival: Arrival) => Promise<unknown>;
}

interface Declarations<Declared> {
  [key: string]: Declared | Declarations<Declared>;
}

function toEndpoint<Declared extends Declaration>(declaration: Declared, handler: Handler<Declaration>) {
  const perform: Endpoint<Declared>['perform'] = async (services, input, { token, ...arrival }) => {
    const caller = await admit(services, declaration, token, input);
    const valid = validate(declaration, input);
    const reply = await handler(valid, {
      ...services,
      ...arrival,
      get caller() {
        if (!caller) throw signInRequired();
        return caller;
      },
    });
    return caller ? recordCall(services, caller, { declaration, input: valid, reply }) : reply;
  };
  return { declaration, perform };
}

/** The only way from a transport to a handler, so no call can miss the access rule or the access log. */
export function toEndpoints<Declared extends Declaration>(
  declarations: Declarations<Declared>,
  handlers: object,
): Endpoint<Declared>[] {
  return Object.entries(handlers).flatMap(([key, handler]: [string, object]) =>
    typeof handler === 'function'
      ? toEndpoint(declarations[key] as Declared, handler as Handler<Declaration>)
      : toEndpoints(declarations[key] as Declarations<Declared>, handler),
  );
}
