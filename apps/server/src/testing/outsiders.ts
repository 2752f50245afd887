import { operations } from '@medcabinet/api/contract';
import { HEALTH_MODULES } from '@medcabinet/domain';
import { eq, sql } from 'drizzle-orm';
import { cards } from '../cards/tables.ts';
import type { Clinic } from './clinic.ts';

/** An adult whom the first patient has put on her card, and who has an account of their own. */
async function addCardMember({ anna, services, addPatient }: Clinic) {
  const member = await addPatient();
  const [card] = (await anna.read(operations.cards)).data;
  await services.db
    .update(cards)
    .set({ maxMembers: sql`${cards.maxMembers} + 1` })
    .where(eq(cards.id, card.id));
  await anna.read(operations.addCardMember, {
    cardClientId: card.card_client_id,
    last_name: 'Тестов',
    first_name: 'Пётр',
    sex: 1,
    date_of_birth: '1980-02-03',
    country_code: 643,
    phone: member.phone,
    email: 'member@example.org',
    account_phone_reference: false,
  });
  const shared = (await member.read(operations.cards)).data.find(({ id }: { id: number }) => id === card.id);
  return { ...member, cardClientId: shared.card_client_id as number };
}

/** Somebody who may read all of the first patient's diary until `revoke` is called. */
export async function addObserver({ anna, addPatient }: Clinic) {
  const observer = await addPatient();
  const { id: clientId } = await anna.read(operations.profile);
  const offer = { clientId, phone: observer.phone, modules: HEALTH_MODULES };
  const { id, invitation } = await anna.read(operations.inviteObserver, offer);
  await observer.read(operations.acceptInvitation, { code: invitation.code });
  const [card] = (await observer.read(operations.cards)).data;
  const revoke = () => anna.read(operations.endGrant, { id });
  return { ...observer, cardClientId: card.card_client_id as number, revoke };
}

/** Those who stand nearest to the first patient's data and have no right to it. */
export async function addOutsiders(clinic: Clinic) {
  const [member, observer] = [await addCardMember(clinic), await addObserver(clinic)];
  await observer.revoke();
  return {
    'a card member': { ...member, role: 'patient' },
    'a revoked observer': { ...observer, role: 'patient' },
    'an unrelated specialist': { ...(await clinic.addSpecialist(2)), role: 'specialist' },
  };
}
