import sharp from 'sharp';
import { invalid } from '../calls/refusal.ts';

const SIDES = { photo: 512, thumb: 128 };
const MAX_MEGAPIXELS = 50;

/** Only these reach a decoder: SVG, for one, is a document that can name other files. */
const SIGNATURES = /^(\xFF\xD8\xFF|\x89PNG|GIF8|RIFF.{4}WEBP)/s;

const UNREADABLE = 'Не удалось открыть фото: файл повреждён или это не JPEG, PNG, WebP или GIF.';
const TOO_MANY_PIXELS = `Фото слишком большое: не больше ${MAX_MEGAPIXELS}\u00a0мегапикселей.`;

/** Encoded anew, upright, which leaves behind the camera's location and anything else hidden in the file. */
export async function squaresOf(file: File): Promise<Record<keyof typeof SIDES, Buffer>> {
  const content = Buffer.from(await file.arrayBuffer());
  const refuse = (problem = UNREADABLE): never => {
    throw invalid({ avatar: problem });
  };
  if (!SIGNATURES.test(content.toString('latin1', 0, 12))) refuse();
  const { width, height } = await sharp(content, { limitInputPixels: false })
    .metadata()
    .catch(() => refuse());
  if (width * height > MAX_MEGAPIXELS * 1e6) refuse(TOO_MANY_PIXELS);

  const square = (source: Buffer, side: number) =>
    sharp(source, { autoOrient: true, failOn: 'error' })
      .resize(side, side)
      .flatten({ background: '#fff' })
      .jpeg({ quality: 85 })
      .toBuffer()
      .catch(() => refuse());
  const photo = await square(content, SIDES.photo);
  return { photo, thumb: await square(photo, SIDES.thumb) };
}
