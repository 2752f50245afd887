import type { HealthModule } from '@medcabinet/domain';
import type * as z from 'zod/mini';

/** `spec`: the specification gives the path. `assumed`: it names the call but not its shape. `extension`: ours alone. */
export type Origin = 'spec' | 'assumed' | 'extension';

export type Family = 'account' | 'crm' | 'health' | 'medicines';

export type Role = 'patient' | 'specialist' | 'admin';

/** Something that belongs to an account. A `diary` is a person's health data, which their observers reach too. */
export type Resource =
  | 'card'
  | 'member'
  | 'file'
  | 'task'
  | 'person'
  | 'payment'
  | 'popup'
  | 'device'
  | 'staff'
  | 'study'
  | 'diary'
  | 'ownDiary'
  | 'import'
  | 'labReport'
  | 'grant';

/** Who may call, and which input fields name something that has to be theirs. */
export type Access<Field extends string = string> =
  | 'public'
  | {
      roles: readonly Role[];
      owns?: Partial<Record<Field, Resource>>;
      module?: HealthModule;
      /** The caller must hold a usable card whose tariff includes this. */
      tariff?: 'legalCloud';
    };

export type InputSchema = z.ZodMiniObject<z.core.$ZodShape, z.core.$ZodObjectConfig>;

export interface Declaration<Input extends InputSchema = InputSchema, Reply extends z.ZodMiniType = z.ZodMiniType> {
  id: string;
  origin: Origin;
  access: Access;
  input: Input;
  reply: Reply;
}

/** An HTTP call. Input fields named in the path go there; the rest go in the query of a GET, else in a JSON body. */
export interface Operation<
  Input extends InputSchema = InputSchema,
  Reply extends z.ZodMiniType = z.ZodMiniType,
> extends Declaration<Input, Reply> {
  family: Family;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  /** Fields that go in the query although the call has a body. */
  inQuery?: readonly string[];
  /** 30 by default, and 15 in the health family. */
  timeoutSeconds?: number;
  /** Here a 401 means a wrong password or code, not an ended session. */
  checksCredentials?: true;
  /** Takes an `Idempotency-Key` on a back end with the `idempotency` capability. */
  idempotent?: true;
  /** Takes one file of at most this size. An input that holds a file is sent as `multipart/form-data`. */
  maxFileBytes?: number;
  /** Its file is too large to hold, so the server writes it to disk as it arrives. */
  streamsFile?: true;
}

/** All of a call that is needed to send it. */
export type Route = Pick<Operation, 'id' | 'family' | 'method' | 'path' | 'access' | 'inQuery' | 'timeoutSeconds'>;

/** A root field of the chat's GraphQL schema, named by `id`, with `input` as its arguments. */
export interface ChatOperation<
  Input extends InputSchema = InputSchema,
  Reply extends z.ZodMiniType = z.ZodMiniType,
> extends Declaration<Input, Reply> {
  kind: 'query' | 'mutation' | 'subscription';
  document: string;
}

/** An event that the client emits on the health socket under `id`. It is answered on `{id}/success` or `{id}/error`. */
export type HealthEvent<
  Input extends InputSchema = InputSchema,
  Reply extends z.ZodMiniType = z.ZodMiniType,
> = Declaration<Input, Reply> & {
  /** A write that the specification gives a reply. A plain back end answers no other write. */
  alwaysAnswered?: true;
};

/** Ties `owns` to the input's real field names, so that a misspelt rule cannot leave a field unguarded. */
interface OwnFields<Input extends InputSchema> {
  access: Access<NoInfer<keyof Input['shape'] & string>>;
}

export function operation<Input extends InputSchema, Reply extends z.ZodMiniType>(
  declared: Omit<Operation<Input, Reply>, 'access'> & OwnFields<Input>,
): Operation<Input, Reply> {
  return declared;
}

export function chatOperation<Input extends InputSchema, Reply extends z.ZodMiniType>(
  declared: Omit<ChatOperation<Input, Reply>, 'access'> & OwnFields<Input>,
): ChatOperation<Input, Reply> {
  return declared;
}

export function healthEvent<Input extends InputSchema, Reply extends z.ZodMiniType>(
  declared: Omit<HealthEvent<Input, Reply>, 'access'> & OwnFields<Input>,
): HealthEvent<Input, Reply> {
  return declared;
}

export type InputOf<Declared extends Declaration> = z.output<Declared['input']>;

export type ReplyOf<Declared extends Declaration> = z.output<Declared['reply']>;

export const PATIENT = ['patient'] as const;
export const STAFF = ['specialist', 'admin'] as const;
export const ANYONE_SIGNED_IN = ['patient', 'specialist', 'admin'] as const;
export const ADMIN = ['admin'] as const;
