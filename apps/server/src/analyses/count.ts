import { eq, sql, type Placeholder } from 'drizzle-orm';
import { inMilliseconds, rowsAsJson } from '../database/as-json.ts';
import { labReports } from '../decryption/tables.ts';
import { analyses } from './tables.ts';

/** Kept files and decryptions together: one row, or none where there are neither. A file that is both counts once. */
export const analysisCounts = (personId: Placeholder) =>
  rowsAsJson(
    {
      total: sql<number>`count(distinct fingerprint) + count(*) filter (where fingerprint is null)`,
      latestAt: inMilliseconds(sql`max(at)`),
    },
    sql`from (
      select ${analyses.fingerprint}, ${analyses.uploadedAt} from ${analyses} where ${eq(analyses.personId, personId)}
      union all
      select ${labReports.fingerprint}, ${labReports.createdAt} from ${labReports} where ${eq(labReports.personId, personId)}
    ) as kept (fingerprint, at) having count(*) > 0`,
  );
