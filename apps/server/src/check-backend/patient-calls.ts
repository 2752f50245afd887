import {
  chatOperations,
  healthEvents,
  operations,
  type Capability,
  type ChatOperation,
  type HealthEvent,
  type Operation,
} from '@medcabinet/api/contract';

export type PatientCall =
  | { transport: 'http'; declared: Operation }
  | { transport: 'chat'; declared: ChatOperation }
  | { transport: 'health'; declared: HealthEvent };

/** The trackers' events stand in groups. */
const eventsIn = (group: object): HealthEvent[] =>
  Object.values(group).flatMap((each: object) => ('access' in each ? (each as HealthEvent) : eventsIn(each)));

const everyCall: PatientCall[] = [
  ...Object.values<Operation>(operations).map((declared) => ({ transport: 'http', declared }) as const),
  ...Object.values<ChatOperation>(chatOperations).map((declared) => ({ transport: 'chat', declared }) as const),
  ...eventsIn(healthEvents).map((declared) => ({ transport: 'health', declared }) as const),
];

/** All that the cabinet may call. The desk's calls are no other back end's business. */
export const patientCalls = everyCall.filter(
  ({ declared: { access } }) => access === 'public' || access.roles.includes('patient'),
);

const SETTLES = 'asking may settle a payment';
const NAMED_BY_FORM = 'its address comes in a booking form, which is asked for by POST';

/** Calls that look like reads, and are still left alone. */
const LEFT_ALONE: Record<string, string> = {
  [operations.payment.id]: SETTLES,
  [operations.taskBill.id]: SETTLES,
  [operations.demoOutbox.id]: "it shows other people's codes, and only our demo has it",
  [operations.directory.id]: NAMED_BY_FORM,
  [operations.formSchema.id]: NAMED_BY_FORM,
};

export const MAY_WRITE = 'it may write';

/** A call counts as a read only when its declaration says so. */
export function reasonToLeave({ transport, declared }: PatientCall): string | undefined {
  const isRead =
    transport === 'http'
      ? declared.method === 'GET'
      : transport === 'chat'
        ? declared.kind !== 'mutation'
        : declared.access !== 'public' && declared.access.owns?.clientId === 'diary';
  return isRead ? LEFT_ALONE[declared.id] : MAY_WRITE;
}

/** The capability without which the cabinet never makes this read. */
export const CAPABILITY_OF: Record<string, Capability> = {
  accessLog: 'privacy',
  callEvents: 'video',
  consents: 'privacy',
  credit: 'credit',
  currentCall: 'video',
  deletionOutlook: 'privacy',
  devices: 'devices',
  diaryConsent: 'diary-consent',
  diaryImport: 'imports',
  diaryImports: 'imports',
  exportContents: 'exports',
  grants: 'observers',
  labTrends: 'lab-results',
  reminderSettings: 'reminders',
  reportChats: 'report',
  reportContents: 'report',
};
