import type { Client, DeskTask } from '@medcabinet/api';

export function CallButton(_props: { client: Client; task: DeskTask }) {
  return null;
}
