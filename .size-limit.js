import { cabinetFiles, DIST, gzippedBytes } from './scripts/cabinet-files.js';

const { signIn, list, lazyParts } = cabinetFiles();

const budget = (name, files, limit) => ({ name, path: files.map((file) => `${DIST}/${file}`), gzip: true, limit });
const bytesOf = ({ files }) => files.reduce((sum, file) => sum + gzippedBytes(file), 0);

// Every lazy part is weighed, and the heaviest are listed: if they fit, all do.
const heaviest = lazyParts.toSorted((a, b) => bytesOf(b) - bytesOf(a)).slice(0, 3);

export default [
  budget('Sign-in page, JS and CSS', signIn, '160 kB'),
  budget('Consultations list, JS and CSS', list, '260 kB'),
  ...heaviest.map(({ name, files }) => budget(`${name}, beyond the list`, files, '130 kB')),
];
