import type { Task } from '@medcabinet/domain';

export function TaskActions(_: { task: Task }) {
  return null;
}
