/** The store's own server did not answer, or refused. */
export class StoreUnavailable extends Error {}

/** In the shape of the system's own error, so that one check serves every kind of store. */
export const noRoom = (message: string) => Object.assign(new Error(message), { code: 'ENOSPC' });

/** The last is PostgreSQL's `disk_full`. */
const NO_ROOM_CODES = new Set<unknown>(['ENOSPC', 'EDQUOT', 'EFBIG', '53100']);

const codeOf = (error: unknown) => (error as { code?: unknown } | undefined)?.code;

export function isOutOfRoom(error: unknown): boolean {
  return error instanceof Error && (NO_ROOM_CODES.has(codeOf(error)) || isOutOfRoom(error.cause));
}

/** Ours, as against a fault of the upload that was being stored. */
export const isStorageFault = (error: unknown) =>
  error instanceof StoreUnavailable || isOutOfRoom(error) || /^E(ACCES|ROFS|IO)$/.test(String(codeOf(error)));
