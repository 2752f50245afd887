import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async () => ({
    checkIdentity: { login: '79000000001' },
    sendCodeByPhone: { phone: '79000000001' },
    loginByPhone: { phone: '79000000002', code: '0000' },
    login: { login: '79000000001', password: 'demo-patient' },
    logout: {},
    demoOutbox: {},
  }),
  publicCalls: ['checkIdentity', 'sendCodeByPhone', 'loginByPhone', 'login', 'demoOutbox'],
  refusals: { loginByPhone: 'code_expired' },
};
