// Built for Node. The build calls it with no settings, and our server again with those that it serves.
import { createClient, createSession, resolveConfig } from '@medcabinet/api';
import { brandVariables } from '@medcabinet/ui';
import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { App } from '../app/App.tsx';
import { paths } from '../app/paths.ts';

/** Draws the sign-in form into index.html, in place of any that is there. Throws on settings that are not valid. */
export function drawPage(page: string, configFile: unknown): string {
  const config = resolveConfig(configFile, '');
  const { brand, contacts, documents, demo } = config;
  // What depends on the time or loads lazily is left for the browser.
  const shown = { brand, contacts, documents, demo };
  const client = createClient({ config: resolveConfig(shown, ''), session: createSession({ name: 'medcabinet' }) });
  const form = renderToString(
    <StaticRouter location={paths.auth}>
      <App client={client} />
    </StaticRouter>,
  );
  const root = renderToString(<div id="root" hidden data-config={JSON.stringify(shown)} />).replace(
    '</div>',
    () => `${form.replaceAll(' style="', ' data-style="')}</div>`,
  );
  const colours = brandVariables(brand.color).map(([name, value]) => `${name}:${value}`);
  return page
    .replace(/<html[^>]*>/, `<html lang="ru" data-style="${colours.join(';')}">`)
    .replace(/(?<=<!--root-->).*(?=<!--\/root-->)/s, () => root);
}
