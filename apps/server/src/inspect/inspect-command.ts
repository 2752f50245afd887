import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { UnreadableFile } from '../reading/unreadable-file.ts';
import { causeOf, StartupError } from '../startup/startup-error.ts';
import { inspectors, type Description, type Inspector, type InspectOptions } from './inspectors.ts';

const HEAD_BYTES = 1024;

async function describe(inspector: Inspector, path: string, bytes: number, options: InspectOptions) {
  inspector.checkSize(bytes);
  return inspector.describe(path, options);
}

function answersOf(flags: string[]): InspectOptions['answers'] {
  const pairs = flags.map((flag) => {
    const [, id, value] = /^([^=]+)=(.+)$/.exec(flag) ?? [];
    if (!id || !value) throw new StartupError('Write an answer as --answer ID=VALUE.');
    return [id, value] as const;
  });
  return Object.fromEntries(pairs);
}

async function inspect(path: string, answers: InspectOptions['answers']): Promise<Description> {
  const found = await stat(path);
  if (!found.isFile()) throw new UnreadableFile('It is not a file.');
  const head = await buffer(createReadStream(path, { end: HEAD_BYTES - 1 }));
  const inspector = inspectors.find(({ takes }) => takes(head, path));
  if (!inspector) throw new UnreadableFile('No reader takes this kind of file.');
  const options = { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone, answers };
  try {
    return await describe(inspector, path, found.size, options);
  } catch (error) {
    const { otherwise } = inspector;
    if (!otherwise || !(error instanceof UnreadableFile)) throw error;
    const second = await describe(otherwise, path, found.size, options).catch(() => undefined);
    if (!second || second.count === 0) throw error;
    return second;
  }
}

function explain(error: unknown): string {
  if (error instanceof UnreadableFile) return error.message;
  return causeOf(error) === 'ENOENT' ? 'There is no such file.' : `It failed (${causeOf(error)}).`;
}

async function writePicture(path: string, png: Uint8Array | undefined) {
  if (!png) throw new StartupError('Only a DICOM file has a picture to write.');
  await writeFile(path, png).catch((error: unknown) => {
    throw new StartupError(`Cannot write ${path} (${causeOf(error)}).`);
  });
}

/** Prints what an upload would make of a file, and stores nothing but the picture that is asked for. */
export async function inspectCommand(path: string, flags: Record<string, string[]>): Promise<void> {
  const picturePath = flags['--picture']?.at(-1);
  const answers = answersOf(flags['--answer'] ?? []);
  // Also keeps swapped arguments from overwriting a study.
  if (picturePath !== undefined && !/\.png$/i.test(picturePath)) {
    throw new StartupError('The name of the picture must end in .png.');
  }
  const { png, records, ...description } = await inspect(path, answers).catch((error: unknown) => {
    throw new StartupError(`Cannot read ${path}. ${explain(error)}`);
  });
  if (picturePath !== undefined) await writePicture(picturePath, png);
  const json = JSON.stringify(description);
  if (!records) return void process.stdout.write(`${json}\n`);
  process.stdout.write(`${json.slice(0, -1)},"records":[`);
  await pipeline(records, process.stdout, { end: false });
  process.stdout.write(']}\n');
}
