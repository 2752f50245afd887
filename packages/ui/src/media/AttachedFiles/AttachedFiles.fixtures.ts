import type { AttachedFile } from '@medcabinet/domain';

const CARDIOGRAM = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200">
  <pattern id="grid" width="10" height="10" patternUnits="userSpaceOnUse">
    <rect width="10" height="10" fill="#fdf1ee" stroke="#f0c4bb" stroke-width=".6"/>
  </pattern>
  <rect width="300" height="200" fill="url(#grid)"/>
  <path d="M0 120h30q8-16 16 0h12l4 8 6-78 7 96 4-26h18q14-30 28 0h55q8-16 16 0h12l4 8 6-78 7 96 4-26h18q14-30 28 0h25"
    fill="none" stroke="#333" stroke-width="1.6" stroke-linejoin="round"/>
</svg>`;

export const PHOTO: AttachedFile = {
  id: 1,
  name: 'кардиограмма.jpg',
  size: 2_400_000,
  kind: 'image',
  url: '/files/1',
  previewUrl: `data:image/svg+xml,${encodeURIComponent(CARDIOGRAM)}`,
};

export const DOCUMENT: AttachedFile = {
  id: 2,
  name: 'Выписка из истории болезни, кардиология, февраль.pdf',
  size: 86_000,
  kind: 'document',
  url: '/files/2',
};
