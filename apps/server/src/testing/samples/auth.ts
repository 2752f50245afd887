import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async () => ({
    checkIdentity: { login: '79000000001' },
    sendCodeByPhone: { phone: '79000000001' },
    loginByPhone: { phone: '79000000002', code: '0000' },
    login: { login: '79000000001', password: 'demo-patient' },
    loginByTemporaryToken: { token: 'spent-long-ago' },
    createTemporaryToken: {},
    restoreByPhone: { phone: '79000000001' },
    restoreByEmail: { email: 'nobody@example.org' },
    verifyRestoreCode: { login: '79000000002', restore_code: '000000' },
    restorePassword: {
      login: '79000000001',
      restore_token: 'spent-long-ago',
      password: 'липовый чай',
      password_confirmation: 'липовый чай',
    },
    logout: {},
    demoOutbox: {},
  }),
  publicCalls: [
    'checkIdentity',
    'sendCodeByPhone',
    'loginByPhone',
    'login',
    'loginByTemporaryToken',
    'restoreByPhone',
    'restoreByEmail',
    'verifyRestoreCode',
    'restorePassword',
    'demoOutbox',
  ],
  refusals: {
    loginByPhone: 'code_expired',
    loginByTemporaryToken: 'link_expired',
    verifyRestoreCode: 'code_expired',
    restorePassword: 'code_expired',
  },
};
