import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { SanitizedHtml } from './SanitizedHtml.tsx';

it('sends none of the markup from a server, where it cannot be cleaned', () => {
  const page = renderToStaticMarkup(<SanitizedHtml html='<img src="x" onerror="alert(1)">' />);
  expect(page).toMatch(/^<div class="[^"]+"><\/div>$/);
});
