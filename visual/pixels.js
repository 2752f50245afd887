import sharp from 'sharp';

const MARK = [230, 0, 90];
const FRAME_MARGIN = 8;

const decode = (picture) => sharp(picture).ensureAlpha().raw().toBuffer({ resolveWithObject: true });

export async function haveSamePixels(first, second) {
  const [a, b] = await Promise.all([decode(first), decode(second)]);
  return a.info.width === b.info.width && a.data.equals(b.data);
}

/** Lossless WebP: less than half the size of the PNG that the browser gives. */
export function compress(picture) {
  return sharp(picture).webp({ lossless: true, effort: 5, quality: 90 }).toBuffer();
}

/** RGBA pixels on a transparent sheet, so that what only one picture covers counts as different. */
async function onSheet(picture, { width, height }) {
  const own = await sharp(picture).metadata();
  const padding = { right: width - own.width, bottom: height - own.height, background: 'transparent' };
  return sharp(picture).ensureAlpha().extend(padding).raw().toBuffer();
}

/** One changed digit is hard to find on a page without it. */
function frameAround({ left, top, right, bottom }, { width, height }) {
  const [x, y] = [left - FRAME_MARGIN, top - FRAME_MARGIN];
  const box = `x="${x}" y="${y}" width="${right + FRAME_MARGIN - x}" height="${bottom + FRAME_MARGIN - y}"`;
  const rectangle = `<rect ${box} fill="none" stroke="rgb(${MARK.join()})" stroke-width="2"/>`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${rectangle}</svg>`);
}

/** Counts the pixels that differ at all, and marks them on a faded copy of `after`. */
export async function markDifference(before, after) {
  const sizes = await Promise.all([before, after].map((picture) => sharp(picture).metadata()));
  const [width, height] = ['width', 'height'].map((side) => Math.max(...sizes.map((size) => size[side])));
  const [old, marked] = await Promise.all([before, after].map((picture) => onSheet(picture, { width, height })));

  const box = { left: width, top: height, right: 0, bottom: 0 };
  let pixels = 0;
  for (let at = 0; at < marked.length; at += 4) {
    const isSame = old.readUInt32LE(at) === marked.readUInt32LE(at);
    marked[at + 3] = isSame ? 50 : 255;
    if (isSame) continue;
    pixels += 1;
    marked.set(MARK, at);
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    Object.assign(box, {
      left: Math.min(box.left, x),
      right: Math.max(box.right, x),
      top: Math.min(box.top, y),
      bottom: y,
    });
  }
  const difference = await sharp(marked, { raw: { width, height, channels: 4 } })
    .composite([{ input: frameAround(box, { width, height }) }])
    .png()
    .toBuffer();
  return { pixels, difference };
}
