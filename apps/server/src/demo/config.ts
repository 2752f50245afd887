import type { ConfigFile } from '@medcabinet/api/contract';

export const demoConfig: ConfigFile = {
  demo: true,
  contacts: { supportPhone: '8 800 333-83-62', servicesPhone: '5070' },
};
