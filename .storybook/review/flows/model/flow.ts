import { createFailure, type Failure, type FailureKind, type FailureReason, type Instant } from '@medcabinet/domain';
import type { ReactNode } from 'react';
import type { screen, UserEventObject } from 'storybook/test';
import type {
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  EventFromLogic,
  InputFrom,
  SnapshotFrom,
} from 'xstate';
import type { Scene } from '../../../../apps/cabinet/src/app/cabinet.fixtures.tsx';

/** How a test handles the screen: by role and label, as a patient would. */
export interface Hands {
  screen: typeof screen;
  user: UserEventObject;
}

/** One thing that a patient can do. */
export interface Move<Snapshot = AnyMachineSnapshot, Event = AnyEventObject> {
  label: string;
  event: Event;
  /** Only for a move that the machine would take but the screen offers in fewer places. */
  when?: (snapshot: Snapshot) => boolean;
  /** Makes the real screen send this event. Absent for an event that no control sends, such as a result of polling. */
  perform?: (hands: Hands) => Promise<unknown>;
}

export type Outcome = { label: string } & ({ gives: unknown } | { fails: Failure });

/** One way in which a list can answer. With no `reply`, it answers as the scene has it. */
export interface ListOutcome {
  label: string;
  reply?: NonNullable<Scene['replies']>[number];
}

/** What a state's screen is called, and text that it must show. */
export interface Look {
  title: string;
  shows: RegExp;
}

/** All that the playground, the storyboard, the state stories and the model-based tests need to know about a flow. */
export interface FlowEntry<Machine extends AnyStateMachine> {
  /** Also the last part of its stories' id: `login` for `Flows/Login`, `missed-call` for `Flows/Missed call`. */
  id: string;
  title: string;
  summary: string;
  /** Every service is `pending`: the reviewer or the test settles it with one of `outcomes`. */
  createMachine: (world: { pending: () => Promise<never>; now: () => Instant }) => Machine;
  input?: InputFrom<Machine>;
  scene: Scene;
  render: (props: { snapshot: SnapshotFrom<Machine>; send: (event: EventFromLogic<Machine>) => void }) => ReactNode;
  moves: Record<string, Move<SnapshotFrom<Machine>, EventFromLogic<Machine>>>;
  /** By invoke id; the first is the usual one. A timeout, no connection and a server fault are added to each. */
  outcomes: Record<string, Record<string, Outcome>>;
  /** What the screens read through Query, unknown to the machine. The first outcome of each is the usual one. */
  lists?: Record<string, Record<string, ListOutcome>>;
  /** By state key: `password.entering`, or `code/sent.spent` for a state of an invoked machine. */
  looks: Record<string, Look>;
  /** The few facts of the context on which the machine branches. Paths are explored once for each combination. */
  situation?: (snapshot: SnapshotFrom<Machine>) => unknown;
}

export interface Flow extends Omit<FlowEntry<AnyStateMachine>, 'moves' | 'render' | 'situation'> {
  moves: Record<string, Move>;
  render: (props: { snapshot: AnyMachineSnapshot; send: (event: AnyEventObject) => void }) => ReactNode;
  situation?: (snapshot: AnyMachineSnapshot) => unknown;
}

/** Checks an entry against its own machine's types, and then forgets them so that flows can stand in one list. */
export function defineFlow<Machine extends AnyStateMachine>(entry: FlowEntry<Machine>): Flow {
  return entry as unknown as Flow;
}

export function refusal(label: string, kind: FailureKind, reason?: FailureReason, details?: Partial<Failure>): Outcome {
  return { label, fails: createFailure(kind, { ...(reason && { reason }), ...details }) };
}

const MISHAPS = {
  timeout: refusal('Timeout', 'timeout'),
  offline: refusal('Offline', 'offline'),
  serverFault: refusal('Server fault', 'serverFault'),
};

const CRASH = { crash: refusal('The invoked machine crashes', 'unknown') };

export function outcomesOf(flow: Flow, service: string): Record<string, Outcome> {
  const own = flow.outcomes[service];
  return own ? { ...own, ...MISHAPS } : CRASH;
}
