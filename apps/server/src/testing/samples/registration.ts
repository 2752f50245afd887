import type { FeatureSamples } from '../feature-samples.ts';

const password = 'тихий вечер у реки';

export const samples: FeatureSamples = {
  inputs: async () => ({
    registerByPhone: { phone: '79000000001' },
    registerByCode: { phone: '79005550101', code: '0000', consent: { version: '1', documents: ['Политика'] } },
    register: {
      first_name: 'Анна',
      last_name: 'Демидова',
      sex: 0,
      date_of_birth: '1958-03-15',
      country_code: 643,
      phone: '79000000001',
      email: 'anna@example.org',
      password,
      password_confirmation: password,
    },
  }),
  publicCalls: ['registerByPhone', 'registerByCode'],
  refusals: { registerByPhone: 'phone_already_exists', registerByCode: 'code_expired', register: 409 },
};
