import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async () => ({
    reminderSettings: { device_zone: 'Europe/Moscow' },
    changeReminderSettings: { reply: 'mail', time_zone: 'Asia/Omsk', has_quiet_hours: true, quiet_from: 23 },
  }),
};
