const BASE = 36;
const [T_MIN, T_MAX] = [1, 26];
const DIGITS = 'abcdefghijklmnopqrstuvwxyz0123456789';
const MAX_LABEL = 63;
const MAX_CODE_POINT = 0x10_ff_ff;

function adapt(delta: number, length: number, isFirst: boolean): number {
  let scaled = Math.floor(delta / (isFirst ? 700 : 2));
  scaled += Math.floor(scaled / length);
  let bias = 0;
  for (; scaled > ((BASE - T_MIN) * T_MAX) / 2; bias += BASE) scaled = Math.floor(scaled / (BASE - T_MIN));
  return bias + Math.floor((BASE * scaled) / (scaled + 38));
}

/** RFC 3492, for one label without its `xn--`. `URL` encodes a domain, but no browser has a way to decode one. */
export function decodePunycode(label: string): string | undefined {
  if (label.length > MAX_LABEL) return undefined;
  const split = label.lastIndexOf('-');
  const output = label.slice(0, Math.max(split, 0)).split('');
  let [codePoint, index, bias] = [128, 0, 72];
  for (let at = split + 1; at < label.length; index++) {
    const start = index;
    for (let weight = 1, step = BASE; ; step += BASE) {
      const digit = DIGITS.indexOf(label[at++] ?? '?');
      if (digit < 0) return undefined;
      index += digit * weight;
      const threshold = Math.min(Math.max(step - bias, T_MIN), T_MAX);
      if (digit < threshold) break;
      weight *= BASE - threshold;
    }
    const length = output.length + 1;
    codePoint += Math.floor(index / length);
    if (codePoint > MAX_CODE_POINT) return undefined;
    bias = adapt(index - start, length, start === 0);
    index %= length;
    output.splice(index, 0, String.fromCodePoint(codePoint));
  }
  return output.join('');
}
