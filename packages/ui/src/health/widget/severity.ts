import type { Severity } from '@medcabinet/domain';
import type { Tone } from '../../theme/tokens.ts';

export const SEVERITY_TONE = {
  normal: 'good',
  caution: 'warning',
  alert: 'danger',
  urgent: 'danger',
} as const satisfies Record<Severity, Tone>;
