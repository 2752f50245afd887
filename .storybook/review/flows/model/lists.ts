import type { Flow } from './flow.ts';
import type { Choices } from './world.ts';

/** The flow with its screens' lists answering as chosen. */
export function withLists(flow: Flow, chosen: Choices = {}): Flow {
  const replies = Object.entries(chosen).flatMap(([list, outcome]) => flow.lists?.[list]?.[outcome]?.reply ?? []);
  return { ...flow, scene: { ...flow.scene, replies: [...replies, ...(flow.scene.replies ?? [])] } };
}
