import { StartupError } from './startup-error.ts';

function readCabinetUrl(text: string, isProduction: boolean): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const protocols = isProduction ? ['https:'] : ['https:', 'http:'];
  const isPlain = url && url.href === url.origin + url.pathname && /^[\w.:[\]-]+$/.test(url.host);
  if (isPlain && protocols.includes(url.protocol)) return url.href.replace(/\/+$/, '');
  throw new StartupError(
    `CABINET_URLS must list addresses such as https://www.example.org/cabinet/, not ${JSON.stringify(text)}.`,
  );
}

export const readCabinetUrls = (text: string, isProduction: boolean) =>
  (text.match(/[^\s,]+/g) ?? []).map((each) => readCabinetUrl(each, isProduction));
