/** A drawn figure, 1600 × 1200, with a yellow band down its left edge by which a test knows what was cut. */
export const PORTRAIT = new File(
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="1200">
      <rect width="1600" height="1200" fill="#a8d0e6"/>
      <rect width="180" height="1200" fill="#f4d35e"/>
      <ellipse cx="800" cy="1220" rx="430" ry="400" fill="#2f6f73"/>
      <ellipse cx="800" cy="500" rx="260" ry="290" fill="#5b4636"/>
      <ellipse cx="800" cy="570" rx="205" ry="240" fill="#f1c9a5"/>
    </svg>`,
  ],
  'портрет.svg',
  { type: 'image/svg+xml' },
);

export const HEIC_PHOTO = new File(['\0\0\0\u0018ftypheic'], 'IMG_0412.HEIC');

export const DAMAGED_PHOTO = new File(['not a picture'], 'фото.jpg', { type: 'image/jpeg' });
