import type { Client } from '../client/client.ts';
import { createPretension, createThanks, setRating } from './contract.ts';

export type FeedbackNote = 'thanks' | 'claim';

export async function rateTask(client: Client, id: number, rating: number): Promise<void> {
  await client.call(setRating, { id, rating });
}

export async function sendFeedbackNote(client: Client, id: number, note: FeedbackNote, text: string): Promise<void> {
  await client.call(note === 'thanks' ? createThanks : createPretension, { id, description: text.trim() });
}
