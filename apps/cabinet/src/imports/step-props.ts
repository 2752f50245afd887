import type { PersonDetails } from '@medcabinet/domain';
import type { DiaryImportEvent, DiaryImportSnapshot } from '@medcabinet/flows';

export interface StepProps {
  snapshot: DiaryImportSnapshot;
  send: (event: DiaryImportEvent) => void;
  /** Whose diary it is. */
  person: PersonDetails & { name: string };
}
