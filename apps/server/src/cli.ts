import manifest from '../package.json' with { type: 'json' };
import { startCommand } from './startup/start-command.ts';
import { causeOf, StartupError } from './startup/startup-error.ts';

const HELP = `Usage: medcabinet [command]

Commands
  start                  Serve the cabinet, the desk and the API (the default)
  backup FILE            Write the database and the uploaded files to a new archive
  restore FILE           Load such an archive into an empty database and file store
  create-admin EMAIL     Add an admin of the desk, and print their password
  reset-second-factor EMAIL
                         Let a member of staff who has lost their phone set up another
  import-addresses FILE  Replace the list of places with those in a CSV file
  import-content FILE    Load surveys, diets and legal content from a JSON file
  import-medicines FILE  Replace the medicine reference with a register in JSON Lines
  sample-content FILE    Write the demo's content to a new file, to start from
  inspect FILE           Read a file as an upload would, and print JSON: an Apple Health export,
                         a table of measurements, an ECG, a lab PDF or a DICOM file
    --picture OUT.png    Also write the picture of a DICOM file
    --answer ID=VALUE    Answer a question that a table leaves open; may be repeated
  check-backend URL      Sign in to a back end, make every read-only call, and say which replies fit
                         the contract. Exits with 0 if all do, 1 if not, 2 if it could not check
    --login LOGIN        A patient's phone or e-mail address; or set BACKEND_LOGIN
    --password PASSWORD  Better set BACKEND_PASSWORD, or leave both out to be asked
    --config FILE        The cabinet's config.json, for origins, paths and header names
    --timeout SECONDS    For each call; 15
    --allow-extra-fields Do not count fields that the contract lacks as differences
    --json               Print the report as JSON
  --help                 Show this text
  --version              Show the version

Settings, as environment variables
  PORT               3000; 0 picks a free port
  HOST               127.0.0.1
  DATA_DIR           .data; where files and the embedded database are kept
  DATABASE_URL       a PostgreSQL address, to use instead of the embedded database
  S3_ENDPOINT        with S3_BUCKET, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY, keeps files in S3
  MODE               demo or production
  EXTENSIONS         on; off answers as a back end without this project's extensions
  CONFIG_FILE        a JSON file to serve as /config.json
  ALLOW_REMOTE_DEMO  off; on lets other machines and proxies reach the demo
  STAFF_SECOND_FACTOR
                     off in the demo; on asks staff for a code, as production always does
  PUBLIC_ORIGIN      the address that patients open
  LOG_LEVEL          error, warn, info or debug; warn in the demo, info in production
  CABINET_URLS       addresses of cabinets hosted elsewhere that may call this server
  TRUSTED_PROXIES    addresses or networks whose X-Forwarded-For is believed

Production also needs SECRET_KEY and settings for SMS and mail: see docs/deployment.md.
`;

interface OperatorCommand {
  argument: string;
  /** The flags that may be given, and what the value of each stands for. */
  options?: Record<string, string>;
  load: () => Promise<(argument: string, flags: Record<string, string[]>) => Promise<void>>;
}

/** Each takes one argument, and is loaded only when it is asked for. */
const operatorCommands = new Map<string, OperatorCommand>([
  ['backup', { argument: 'FILE', load: async () => (await import('./backup/backup-command.ts')).backupCommand }],
  ['restore', { argument: 'FILE', load: async () => (await import('./backup/restore-command.ts')).restoreCommand }],
  [
    'create-admin',
    { argument: 'EMAIL', load: async () => (await import('./desk/create-admin-command.ts')).createAdminCommand },
  ],
  [
    'reset-second-factor',
    {
      argument: 'EMAIL',
      load: async () => (await import('./second-factor/reset-command.ts')).resetSecondFactorCommand,
    },
  ],
  [
    'import-addresses',
    { argument: 'FILE', load: async () => (await import('./addresses/import-command.ts')).importAddressesCommand },
  ],
  [
    'import-medicines',
    { argument: 'FILE', load: async () => (await import('./handbook/import-command.ts')).importMedicinesCommand },
  ],
  [
    'import-content',
    { argument: 'FILE', load: async () => (await import('./content/import-command.ts')).importContentCommand },
  ],
  [
    'sample-content',
    { argument: 'FILE', load: async () => (await import('./content/sample-command.ts')).sampleContentCommand },
  ],
  [
    'inspect',
    {
      argument: 'FILE',
      options: { '--picture': 'OUT.png', '--answer': 'ID=VALUE' },
      load: async () => (await import('./inspect/inspect-command.ts')).inspectCommand,
    },
  ],
]);

async function runOperatorCommand(name: string, { argument, options = {}, load }: OperatorCommand, words: string[]) {
  const isFlag = (word = '') => Object.hasOwn(options, word);
  const valuesOf = (flag: string) => words.filter((_, at) => words[at - 1] === flag);
  const [given, ...extra] = words.filter((word, at) => !isFlag(word) && !isFlag(words[at - 1]));
  if (!given || given.startsWith('--') || extra.length > 0 || isFlag(words.at(-1))) {
    const flags = Object.entries(options).map((option) => ` [${option.join(' ')}]`);
    throw new StartupError(`Usage: medcabinet ${name} ${argument}${flags.join('')}`);
  }
  const perform = await load();
  await perform(given, Object.fromEntries(Object.keys(options).map((flag) => [flag, valuesOf(flag)])));
}

async function run(words: string[]) {
  const [name = 'start', ...rest] = words;
  const command = operatorCommands.get(name);
  // What follows a mistyped command may hold a password.
  const asked = name === 'start' ? words.join(' ') : name.split('=')[0];
  if (name === 'help' || words.includes('--help') || words.includes('-h')) process.stdout.write(HELP);
  else if (name === '--version' || name === '-v') process.stdout.write(`${manifest.version}\n`);
  else if (name === 'start' && rest.length === 0) await startCommand();
  else if (name === 'check-backend') await (await import('./check-backend/check-command.ts')).checkBackendCommand(rest);
  else if (!command)
    throw new StartupError(`Unknown command ${JSON.stringify(asked)}. Run "medcabinet --help" for the list.`);
  else await runOperatorCommand(name, command, rest);
}

// Not awaited: a chunk that is loaded late imports this one, and would wait for it for ever.
run(process.argv.slice(2)).catch((error: unknown) => {
  const line = error instanceof StartupError ? error.message : `medcabinet failed (${causeOf(error)}).`;
  process.stderr.write(`${line}\n`, () => process.exit(1));
});
