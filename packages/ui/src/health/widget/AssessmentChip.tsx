import type { Assessment } from '@medcabinet/domain';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { SEVERITY_TONE } from './severity.ts';

export function AssessmentChip({ assessment: { label, severity } }: { assessment: Assessment }) {
  return <StatusChip tone={SEVERITY_TONE[severity]}>{label}</StatusChip>;
}
