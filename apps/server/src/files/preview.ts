import sharp from 'sharp';

const SIDE_PX = 720;
const MAX_PIXELS = 120_000_000;

/** A light copy for the chat, so that scrolling past a photo does not cost its megabytes. None if it cannot be read. */
export function previewOf(image: Buffer): Promise<Buffer | undefined> {
  return sharp(image, { limitInputPixels: MAX_PIXELS, failOn: 'error' })
    .timeout({ seconds: 10 })
    .rotate()
    .resize(SIDE_PX, SIDE_PX, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 75 })
    .toBuffer()
    .catch(() => undefined);
}
