import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async (clinic) => ({
    deskSignIn: { login: 'doctor@example.org', password: 'demo-staff' },
    deskConfirmSignIn: { ticket: 'spent-long-ago', code: '000000' },
    deskResetSecondFactor: { staff_id: (await clinic.addSpecialist()).id },
  }),
  publicCalls: ['deskSignIn', 'deskConfirmSignIn'],
  refusals: { deskConfirmSignIn: 409 },
};
