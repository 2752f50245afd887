import { readDataSettings } from '../startup/settings.ts';

export async function importAddressesCommand(file: string): Promise<void> {
  const settings = readDataSettings(process.env);
  // Loaded late, so that help and a bad setting are answered at once.
  const { importFile } = await import('./import-file.ts');
  process.stdout.write(`${await importFile(file, settings)}\n`);
}
