import { createFailure, FailureError } from '@medcabinet/domain';
import { isRecord } from '../client/decode.ts';
import { defaultConfig, type Config } from './defaults.ts';

/** Objects whose keys are the operator's own, and which replace the default instead of adding to it. */
const FREE_MAPS = ['paths', 'headers.always', 'headers.taskList'];

export function invalid(setting: string, expected: string): never {
  const message = 'Кабинет настроен с ошибкой. Сообщите об этом в поддержку.';
  throw new FailureError(createFailure('badReply', { message, detail: `config.json: ${setting} must be ${expected}` }));
}

function overlay(fallback: unknown, given: unknown, setting: string): unknown {
  if (given === undefined) return fallback;
  if (Array.isArray(fallback)) return Array.isArray(given) ? given : invalid(setting, 'a list');
  if (!isRecord(fallback)) return typeof given === typeof fallback ? given : invalid(setting, `a ${typeof fallback}`);
  if (!isRecord(given)) return invalid(setting || 'the file', 'an object');

  const inner = (key: string) => (setting ? `${setting}.${key}` : key);
  if (FREE_MAPS.includes(setting)) {
    return Object.fromEntries(Object.keys(given).map((key) => [key, overlay('', given[key], inner(key))]));
  }
  return Object.fromEntries(Object.keys(fallback).map((key) => [key, overlay(fallback[key], given[key], inner(key))]));
}

function checkMaintenance({ announceFrom, start, end }: Config['maintenance']) {
  if (!announceFrom && !start && !end) return;
  // Without an offset each patient's device would read the time in its own zone.
  const isInstant = (text: string) => /T.+(Z|[+-]\d\d:\d\d)$/.test(text) && Date.parse(text) > 0;
  if (![announceFrom || start, start, end].every(isInstant) || Date.parse(start) >= Date.parse(end)) {
    invalid('maintenance', 'a start and a later end, such as 2027-04-24T00:00:00+03:00');
  }
}

/** Lays the file over the defaults. Unknown settings are ignored, so that a newer file still opens an older build. */
export function resolveConfig(file: unknown, pageOrigin: string): Config {
  const config = overlay(defaultConfig, file, '') as Config;

  for (const [name, path] of Object.entries(config.paths)) {
    // A path that could name another host would carry the patient's token there.
    if (!/^\/(?![/\\])/.test(path)) invalid(`paths.${name}`, 'a path that starts with one slash');
  }
  for (const list of ['documents', 'stores'] as const) {
    const isLink = (each: Config[typeof list][number]) =>
      isRecord(each) && each.title && /^(https?:\/\/|\/)/.test(each.url);
    if (!config[list].every(isLink)) invalid(list, 'a list of {title, url}');
  }
  checkMaintenance(config.maintenance);
  const origins = Object.entries(config.origins).map(([name, origin]) => {
    if (origin && !/^https?:\/\/[^/]/.test(origin)) invalid(`origins.${name}`, 'an http or https address');
    return [name, (origin || pageOrigin).replace(/\/+$/, '')];
  });
  return { ...config, origins: Object.fromEntries(origins) as Config['origins'] };
}
