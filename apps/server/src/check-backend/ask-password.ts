import { createInterface } from 'node:readline';

/** With no output given, readline edits the line and echoes nothing. Resolves with nothing on Ctrl+C or Ctrl+D. */
export function askPassword(): Promise<string | undefined> {
  const reader = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write('Password: ');
  return new Promise<string | undefined>((resolve) => {
    reader.once('line', resolve).once('close', () => resolve(undefined));
  }).finally(() => {
    reader.close();
    process.stderr.write('\n');
  });
}
