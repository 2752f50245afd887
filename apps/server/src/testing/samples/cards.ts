import { operations } from '@medcabinet/api/contract';
import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  async inputs({ anna, admin }) {
    const [{ card_client_id, tariff_id, members }] = (await anna.read(operations.cards)).data;
    const [spare, toBlock] = (await admin.read(operations.deskIssueCards, { tariff_id, count: 2 })).data;
    return {
      cards: { page: 1, perPage: 50 },
      card: { card_client_id },
      cardServices: { card_client_id },
      addCard: { number: spare.number, code_activation: spare.code_activation },
      addCardMember: {
        cardClientId: card_client_id,
        last_name: 'Лебедева',
        first_name: 'Вера',
        middle_name: 'Петровна',
        sex: 0,
        date_of_birth: '1958-10-14',
        country_code: 643,
        phone: '79000007001',
        email: 'vera@example.org',
        account_phone_reference: false,
      },
      deleteCardMember: { cardClientId: card_client_id, memberId: members[1].id },
      deskCards: { search: 'Анна', page: 1 },
      deskIssueCards: { tariff_id, count: 1 },
      deskBlockCard: { number: toBlock.number, is_blocked: true },
    };
  },
};
