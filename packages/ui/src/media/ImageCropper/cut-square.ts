import type { Area } from 'react-easy-crop';

const JPEG_QUALITY = 0.9;

/** Redrawing also drops the photo's metadata, such as where it was taken. Null when the browser cannot draw it. */
export function cutSquare(picture: HTMLImageElement, area: Area, maxSide: number): Promise<Blob | null> {
  const sourceSide = Math.min(area.width, area.height);
  const side = Math.max(1, Math.min(maxSide, Math.round(sourceSide)));
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (!context) return Promise.resolve(null);
  // JPEG has no transparency and would turn it black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, side, side);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, area.x, area.y, sourceSide, sourceSide, 0, 0, side, side);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY));
}
