import type { Profile, ServiceCard } from '@medcabinet/domain';
import type { Client, Received } from '../client/client.ts';
import { toProfile } from '../profile/wire.ts';
import { deskBlockCard, deskCards, deskIssueCards } from './contract.ts';
import { CARDS_PER_PAGE, toCardTerms } from './wire.ts';

export interface DeskCard extends Omit<ServiceCard, 'id'> {
  owner?: Profile;
  /** Only while there is no owner. */
  activationCode?: string;
}

const toDeskCards = ({ config }: Client, { data }: Received<typeof deskCards>): DeskCard[] =>
  data.map((wire) => ({
    ...toCardTerms(wire, config),
    owner: wire.owner ? toProfile(wire.owner, config) : undefined,
    activationCode: wire.code_activation ?? undefined,
  }));

export async function loadDeskCards(client: Client, search: string, page: number) {
  const list = await client.call(deskCards, { search, page });
  const nextPage = page * CARDS_PER_PAGE < list.total ? page + 1 : undefined;
  return { rows: toDeskCards(client, list), total: list.total, nextPage };
}

export async function issueCards(
  client: Client,
  { tariffId, count, phone }: { tariffId: number; count: number; phone?: string },
): Promise<DeskCard[]> {
  return toDeskCards(client, await client.call(deskIssueCards, { tariff_id: tariffId, count, phone }));
}

export async function setCardBlocked(client: Client, number: string, isBlocked: boolean): Promise<void> {
  await client.call(deskBlockCard, { number, is_blocked: isBlocked });
}
