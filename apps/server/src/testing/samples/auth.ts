import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async () => ({
    checkIdentity: { login: '79000000001' },
    sendCodeByPhone: { phone: '79000000001' },
    loginByPhone: { phone: '79000000002', code: '0000' },
    login: { login: '79000000001', password: 'demo-patient' },
    loginByTemporaryToken: { token: 'spent-long-ago' },
    createTemporaryToken: {},
    logout: {},
    demoOutbox: {},
  }),
  publicCalls: ['checkIdentity', 'sendCodeByPhone', 'loginByPhone', 'login', 'loginByTemporaryToken', 'demoOutbox'],
  refusals: { loginByPhone: 'code_expired', loginByTemporaryToken: 'link_expired' },
};
