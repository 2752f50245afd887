import { startCommand } from './startup/start-command.ts';
import { causeOf, StartupError } from './startup/startup-error.ts';

const HELP = `Usage: medcabinet [command]

Commands
  start   Serve the cabinet, the desk and the API (the default)
  --help  Show this text

Settings, as environment variables
  PORT               3000; 0 picks a free port
  HOST               127.0.0.1
  DATA_DIR           .data; where the embedded database is kept
  DATABASE_URL       a PostgreSQL address, to use instead of the embedded database
  MODE               demo or production
  EXTENSIONS         on; off answers as a back end without this project's extensions
  CONFIG_FILE        a JSON file to serve as /config.json
  ALLOW_REMOTE_DEMO  off; on lets other machines and proxies reach the demo
`;

async function run(words: string[]) {
  const command = words.join(' ') || 'start';
  if (command === 'help' || words.includes('--help') || words.includes('-h')) process.stdout.write(HELP);
  else if (command === 'start') await startCommand();
  else throw new StartupError(`Unknown command ${JSON.stringify(command)}. Run "medcabinet --help" for the list.`);
}

// Not awaited: a chunk that is loaded late imports this one, and would wait for it for ever.
run(process.argv.slice(2)).catch((error: unknown) => {
  const line = error instanceof StartupError ? error.message : `medcabinet failed (${causeOf(error)}).`;
  process.stderr.write(`${line}\n`, () => process.exit(1));
});
