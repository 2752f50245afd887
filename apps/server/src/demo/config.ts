import type { ConfigFile } from '@medcabinet/api/contract';

export const demoConfig: ConfigFile = {
  demo: true,
  contacts: { supportPhone: '8 800 333-83-62', servicesPhone: '5070' },
  handbook: {
    notice:
      'Детям до 3 лет, а в многодетных семьях — до 6 лет, лекарства по рецепту врача положены бесплатно. Как получить льготный рецепт, подскажут в детской поликлинике.',
  },
  documents: [
    { title: 'Пользовательское соглашение', url: '/demo-documents/terms.html' },
    { title: 'Политика обработки персональных данных', url: '/demo-documents/privacy.html' },
  ],
  documentsVersion: 'демо-1',
};
