import type { HealthModule } from '../diary/modules.ts';
import type { Instant } from '../time/zones.ts';

export const CONSENT_KINDS = ['registration', 'doctor', 'observer', 'recording'] as const;

export interface Consent {
  kind: (typeof CONSENT_KINDS)[number];
  /** Of the task for a doctor, of the grant for an observer. It is unique within a kind. */
  id: number;
  givenAt?: Instant;
  /** Only registration has documents. The other consents are given to a text on the screen. */
  documents: string[];
  version?: string;
  /** Whose data it is about. */
  personName?: string;
  /** Whom it was given to. */
  recipient?: string;
  taskId?: number;
  modules: HealthModule[];
}
