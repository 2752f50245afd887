import type { Instant, Task } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { toInstant } from '../declaration/wire-types.ts';
import { defaultListQuery } from '../tasks/list-query.ts';
import { loadList, type List } from '../tasks/load-list.ts';
import { deskFeedback } from './contract.ts';

export interface LeftFeedback extends Pick<Task, 'rating' | 'thanks' | 'claim'> {
  taskId: number;
  leftAt: Instant;
  patientName: string;
  specialistName?: string;
}

const PER_PAGE = 20;

/** Gives every page up to `page`. */
export async function loadDeskFeedback(client: Client, claimsOnly: boolean, page: number): Promise<List<LeftFeedback>> {
  const list = await loadList({ ...defaultListQuery, page, perPage: PER_PAGE }, ({ range }) =>
    client.call(deskFeedback, { range, has_claim: claimsOnly ? 1 : undefined }),
  );
  const rows = list.rows.map((wire) => ({
    taskId: wire.id,
    leftAt: toInstant(wire.left_at),
    patientName: wire.patient_name,
    specialistName: wire.specialist_name ?? undefined,
    rating: wire.rating ?? undefined,
    thanks: wire.thank_text ?? undefined,
    claim: wire.pretension_text ?? undefined,
  }));
  return { ...list, rows };
}
