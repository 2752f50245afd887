import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import { normalizePath, type Plugin } from 'vite';

/** From the font's published files, the characters that the cabinet's own words use: 26 kB in place of 103. */
const COMMON = {
  cyrillic: '401,410-44F,451,2116',
  latin: '20-7E,A0,AB,B0-B3,B5,B7,B9,BB,D7,2009,2013-2014,2019,201C-201E,2022,2026,202F,2212',
  'latin-ext': '20BD',
  math: '2082,2192,2248,2264-2265',
};

/** A rarer character, as in a Tatar name or a lab's unit, fetches the whole file. Later files win a shared range. */
const RARE = {
  symbols: '2150-2199,2460-27BF',
  math: '391-3C9,2070-209C,2100-22FF',
  'cyrillic-ext': '460-52F',
  cyrillic: '301,400-45F,490-491,4B0-4B1',
  'latin-ext': '100-2BA,1E00-1E9F,20A0-20C0',
  latin: 'A1-FF,131,152-153,2BB-2BC,2000-206F,20AC,2122,2191,2193,2215',
};

const WEIGHTS = { min: 400, max: 700 };

/**
 * The system's font stands in until ours arrives, scaled so that Russian text is as wide and no line breaks anew. Each
 * has its regular and bold names, and the width of Onest's text over its own. Of those installed the last is used.
 */
const STAND_INS = [
  ['DejaVu Sans', 'DejaVu Sans Bold', 90.5, 84.3],
  ['Arial', 'Arial Bold', 103.6, 98.7],
  ['Roboto', 'Roboto Bold', 102.2, 103.5],
] as const;

const standIn = (name: string, weights: string, percent: number) => `@font-face {
  font-family: 'Onest Stand-in';
  font-weight: ${weights};
  src: local('${name}');
  size-adjust: ${percent}%;
}`;

function charactersIn(ranges: string): string {
  const codes = ranges.split(',').flatMap((range) => {
    const [from = 0, to = from] = range.split('-').map((hex) => parseInt(hex, 16));
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  });
  return String.fromCodePoint(...codes);
}

const face = (file: string, ranges: string) => `@font-face {
  font-family: 'Onest Variable';
  font-display: swap;
  font-weight: ${WEIGHTS.min} ${WEIGHTS.max};
  src: url('${normalizePath(file)}');
  unicode-range: ${ranges.replaceAll(/^|,/g, '$&U+')};
}`;

/** Replaces the font's style sheet, so that a page fetches a small cut of it and the script gets the bandwidth. */
export function leanFont(): Plugin {
  let folder = '';
  return {
    name: 'lean-font',
    apply: 'build',
    enforce: 'pre',
    configResolved({ cacheDir }) {
      folder = join(cacheDir, 'fonts');
    },
    load: {
      filter: { id: /@fontsource-variable\/onest\/wght\.css$/ },
      async handler(id) {
        const published = (name: string) => join(dirname(id), `files/onest-${name}-wght-normal.woff2`);
        const faces = Object.entries(RARE).map(([name, ranges]) => face(published(name), ranges));
        for (const [regular, bold, regularPercent, boldPercent] of STAND_INS) {
          faces.push(standIn(regular, '400 500', regularPercent), standIn(bold, '600 700', boldPercent));
        }
        await mkdir(folder, { recursive: true });
        for (const [name, ranges] of Object.entries(COMMON)) {
          const file = join(folder, `${name}.woff2`);
          const options = { targetFormat: 'woff2', variationAxes: { wght: WEIGHTS } } as const;
          await writeFile(file, await subsetFont(await readFile(published(name)), charactersIn(ranges), options));
          faces.push(face(file, ranges));
        }
        return faces.join('\n');
      },
    },
  };
}
