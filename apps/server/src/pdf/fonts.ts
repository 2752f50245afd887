import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const readFont = (name: string) => readFile(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));

// PDF's built-in fonts have no Cyrillic. This one also has the Kazakh letters, ₽ and ₸.
export const [regular, bold] = await Promise.all([readFont('DejaVuSans'), readFont('DejaVuSans-Bold')]);
