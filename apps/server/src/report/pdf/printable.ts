import { create, type Font } from 'fontkit';
import { bold, regular } from '../../pdf/fonts.ts';

export const MISSING_SIGN = '□';

const fonts = [regular, bold].map((file) => create(file) as Font);
const graphemes = new Intl.Segmenter('ru');

/** What both faces are known to have, which is nearly all that is ever printed. */
const ORDINARY = /^[\n -~\u00a0«»°·А-яЁё–—]*$/;

const hasGlyph = (sign: string) => fonts.every((font) => font.hasGlyphForCodePoint(sign.codePointAt(0) ?? 0));

/** A sign that the font lacks becomes one visible box, so that nothing drops out of a text unnoticed. */
export function printable(given: string): string {
  if (ORDINARY.test(given)) return given;
  const text = given
    .normalize()
    .replaceAll(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll(/(?!\n)\p{Cc}/gu, ' ');
  return Array.from(graphemes.segment(text), ({ segment }) => {
    const visible = segment.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '');
    return visible === '\n' || Array.from(visible).every(hasGlyph) ? visible : MISSING_SIGN;
  }).join('');
}
