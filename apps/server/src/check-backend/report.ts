import type { Finding } from './check-backend.ts';
import { MAY_WRITE } from './patient-calls.ts';
import { isFault, STATUSES } from './verdict.ts';

export function toReport(calls: Finding[]) {
  const counts = STATUSES.map((status) => [status, calls.filter((call) => call.status === status).length] as const);
  return { fits: !calls.some(isFault), counts: Object.fromEntries(counts), calls };
}

function linesOf({ status, origin, id, call, reason, differences = [] }: Finding): string[] {
  return [
    `${status.padEnd(10)}${origin.padEnd(10)}${id.padEnd(30)}${call}${reason ? `  (${reason})` : ''}`,
    ...differences.map(({ path, expected, found }) => `${' '.repeat(10)}${path}: expected ${expected}, found ${found}`),
  ];
}

/** What needs attention comes last, where a terminal leaves it in view. */
export function toText({ fits, counts, calls }: ReturnType<typeof toReport>): string {
  const rankOf = (call: Finding) => {
    if (call.status === 'not tried') return call.reason === MAY_WRITE ? 0 : 2;
    return call.status === 'fits' ? 1 : 3;
  };
  const lines = calls.toSorted((a, b) => rankOf(a) - rankOf(b)).flatMap(linesOf);
  const totals = Object.entries(counts).map(([status, count]) => `${status}: ${count}`);
  const conclusion = fits ? 'Every call that was made fits the contract.' : 'The back end does not fit the contract.';
  return [...lines, '', totals.join(', '), conclusion].join('\n');
}
