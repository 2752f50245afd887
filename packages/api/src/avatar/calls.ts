import type { Client } from '../client/client.ts';
import { sendAvatar } from './contract.ts';

export async function saveAvatar(client: Client, jpeg: Blob): Promise<void> {
  await client.call(sendAvatar, { avatar: new File([jpeg], 'avatar.jpg', { type: 'image/jpeg' }) });
}

export async function removeAvatar(client: Client): Promise<void> {
  await client.call(sendAvatar, { avatar: null });
}
