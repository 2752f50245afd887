import { callTypeDefs, CHAT_PATH, chatOperations, chatTypeDefs, type ChatOperation } from '@medcabinet/api/contract';
import { failureMessages } from '@medcabinet/domain';
import type { FastifyInstance } from 'fastify';
import {
  buildSchema,
  execute,
  getOperationAST,
  GraphQLError,
  NoSchemaIntrospectionCustomRule,
  OperationTypeNode,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLSchema,
  type ValidationRule,
} from 'graphql';
import * as z from 'zod/mini';
import { bearerToken } from '../auth/sessions.ts';
import type { Arrival, Endpoint } from '../calls/endpoint.ts';
import { Refusal, toRefusal } from '../calls/refusal.ts';
import type { Services } from '../services.ts';

const MAX_DOCUMENT_TOKENS = 500;

const noAliases: ValidationRule = (context) => ({
  Field({ alias }) {
    if (alias) context.reportError(new GraphQLError('Aliases are not supported.'));
  },
});

// The schema has no cycle, so without aliases and introspection a document can ask for each field only once.
const RULES = [noAliases, NoSchemaIntrospectionCustomRule, ...specifiedRules];

const graphqlRequest = z.object({
  query: z.string(),
  variables: z.nullish(z.record(z.string(), z.unknown())),
  operationName: z.nullish(z.string()),
});

export function createChatSchema(services: Services, endpoints: Endpoint<ChatOperation>[]): GraphQLSchema {
  const schema = buildSchema(chatTypeDefs + callTypeDefs);
  for (const { declaration, perform } of endpoints) {
    const field = schema.getRootType(declaration.kind as OperationTypeNode)?.getFields()[declaration.id];
    if (!field) throw new Error(`The chat schema has no ${declaration.kind} named ${declaration.id}`);
    const call = (_: unknown, input: object, arrival: Arrival) =>
      perform(services, { ...input }, arrival).catch((error: unknown) => {
        throw toRefusal(error, declaration.id);
      });
    if (declaration.kind === 'subscription')
      Object.assign(field, { subscribe: call, resolve: (event: unknown) => event });
    else field.resolve = call;
  }
  return schema;
}

const CONTRACT_DOCUMENTS = new Set(Object.values(chatOperations).map(({ document }) => document));

/** Validating costs more than executing. Only the contract's own texts are kept, so no caller can fill this. */
const validDocuments = new Map<string, DocumentNode>();

function readDocument(schema: GraphQLSchema, text: string): DocumentNode | GraphQLError[] {
  const known = validDocuments.get(text);
  if (known) return known;
  const document = parse(text, { maxTokens: MAX_DOCUMENT_TOKENS, noLocation: true });
  const errors = validate(schema, document, RULES, { maxErrors: 5 });
  if (errors.length > 0) return [...errors];
  if (CONTRACT_DOCUMENTS.has(text)) validDocuments.set(text, document);
  return document;
}

/** The arguments to execute a request with, or what is wrong with it. */
export function prepare(schema: GraphQLSchema, request: unknown, arrival: Arrival): ExecutionArgs | GraphQLError[] {
  const { data } = graphqlRequest.safeParse(request);
  if (!data) return [new GraphQLError('The request must be an object with a query and its variables.')];
  try {
    const document = readDocument(schema, data.query);
    if (Array.isArray(document)) return document;
    return {
      schema,
      document,
      variableValues: data.variables,
      operationName: data.operationName,
      contextValue: arrival,
    };
  } catch (error) {
    if (error instanceof GraphQLError) return [error];
    throw error;
  }
}

function refusalBehind(error: GraphQLError): Refusal {
  if (error.originalError instanceof Refusal || error.path) return toRefusal(error.originalError, 'GraphQL');
  // An error with no path is about the request itself. GraphQL's own English words go along for the developer.
  return new Refusal(422, { message: failureMessages.invalid, errors: { query: [error.message.slice(0, 300)] } });
}

export function formatErrors(errors: readonly GraphQLError[]) {
  return errors.map((error) => {
    const refusal = refusalBehind(error);
    return { message: refusal.message, path: error.path, extensions: { ...refusal.toSocketReply() } };
  });
}

export const formatResult = ({ data, errors }: ExecutionResult) => ({ data, errors: errors && formatErrors(errors) });

export function serveGraphql(app: FastifyInstance, schema: GraphQLSchema): void {
  app.post(CHAT_PATH, async ({ body, headers, ip, id }) => {
    const prepared = prepare(schema, body, { token: bearerToken(headers.authorization), address: ip, requestId: id });
    if (Array.isArray(prepared)) return formatResult({ errors: prepared });
    if (getOperationAST(prepared.document, prepared.operationName)?.operation === OperationTypeNode.SUBSCRIPTION) {
      return formatResult({ errors: [new GraphQLError('A subscription needs the WebSocket at this path.')] });
    }
    return formatResult(await execute(prepared));
  });
}
