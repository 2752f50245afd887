import type { SpecialistDetails } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { setFavoriteSpecialist, specialist } from './contract.ts';

export async function loadSpecialistDetails(client: Client, specialistId: number): Promise<SpecialistDetails> {
  const wire = await client.call(specialist, { specialistId });
  return {
    about: wire.experience || undefined,
    education: wire.education || undefined,
    isFavourite: Boolean(wire.is_favorite),
  };
}

export async function setSpecialistFavourite(client: Client, specialistId: number, isFavourite: boolean) {
  await client.call(setFavoriteSpecialist, { specialistId, is_favorite: isFavourite ? 1 : 0 });
}
