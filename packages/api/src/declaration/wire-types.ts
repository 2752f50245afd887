import * as z from 'zod/mini';

/** The largest value of a PostgreSQL integer column. */
const MAX_ID = 2_147_483_647;

export const id = z.int().check(z.minimum(1), z.maximum(MAX_ID));

/** Seconds since the Unix epoch, up to the year 9999. */
export const seconds = z.int().check(z.minimum(-2_208_988_800), z.maximum(253_402_214_400));

export const nothing = z.strictObject({});

export const text = (maxLength: number) => z.string().check(z.maxLength(maxLength));

/** The query that the specification gives to every list. */
export const listQuery = z.strictObject({
  page: z.optional(id),
  perPage: z.optional(id.check(z.maximum(1000))),
  order: z.optional(z.enum(['ASC', 'DESC'])),
  sort: z.optional(text(100)),
  filter: z.optional(z.strictObject({ search: z.optional(text(200)) })),
});

/** The specification shows no reply shapes, so the envelope of every list is this one guess. */
export const listOf = <Row extends z.ZodMiniType>(row: Row) => z.strictObject({ data: z.array(row), total: z.int() });

export const toInstant = (wireSeconds: number) => wireSeconds * 1000;
