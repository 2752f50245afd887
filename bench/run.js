import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { formatRows, isMissed } from './rows.js';

/** Each file in parts/ exports `measure()`, which resolves to its rows and ends whatever it has started. */
const parts = readdirSync(new URL('parts', import.meta.url))
  .filter((file) => file.endsWith('.js'))
  .map((file) => file.replace(/\.js$/, ''));

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !parts.includes(name));
if (unknown.length > 0) {
  console.error(`No such part: ${unknown.join(', ')}. The parts are ${parts.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : parts) {
  console.log(`\n## ${name}\n`);
  try {
    const { measure } = await import(`./parts/${name}.js`);
    const rows = await measure();
    console.log(formatRows(rows));
    if (rows.some(isMissed)) process.exitCode = 1;
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
