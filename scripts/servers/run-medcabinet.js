import { execFile } from 'node:child_process';

/** Runs a command of the built product with these settings alone. The promise has the process as `child`. */
export function runMedcabinet(settings, ...words) {
  const options = { env: { PATH: process.env.PATH, ...settings } };
  let child;
  const outcome = new Promise((resolve) => {
    child = execFile(process.execPath, ['bin/medcabinet.js', ...words], options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
  return Object.assign(outcome, { child });
}
