import { operations } from '@medcabinet/api/contract';
import type { FeatureSamples } from '../feature-samples.ts';

const password = 'липовый чай в пять';

export const samples: FeatureSamples = {
  async inputs(clinic) {
    const spare = await clinic.signIn(clinic.anna.id);
    const [device] = (await spare.read(operations.devices)).data;
    return {
      requestPhoneChange: { phone: '79000007001' },
      changePhone: { phone: '79000007002', code: '0000' },
      requestEmailChange: { email: 'asked@example.org' },
      changeEmail: { email: 'not-asked@example.org', code: '0000' },
      changePassword: { old_password: 'not-hers', new_password: password, new_password_confirm: password },
      addPassword: { phone: '79000000001', password },
      devices: {},
      revokeDevice: { id: device.id },
      revokeOtherDevices: {},
    };
  },
  refusals: {
    changePhone: 'code_expired',
    changeEmail: 'code_expired',
    changePassword: 'wrong_password',
    addPassword: 409,
  },
};
