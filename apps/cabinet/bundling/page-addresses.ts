const OWN_FILE_TAG = /<(?:link|script)\b[^>]* (?:href|src)="\.\/[^>]*>(?:<\/script>)?/g;

/** For our server, which knows that it serves the cabinet at the root. */
export const atRoot = (page: string) => page.replaceAll(/( href="| src="|url\()\.\//g, '$1/');

/** For a static host. The files wait in a template, which no browser fetches from, until `findBase` has run. */
export function atAnyPath(page: string, findBase: string): string {
  const tags = page.match(OWN_FILE_TAG) ?? [];
  const head = `<template>${tags.join('')}</template><script>${findBase}</script>`;
  // The inline styles name fonts, so they come after the base.
  return page.replaceAll(OWN_FILE_TAG, '').replace('</title>', () => `</title>${head}`);
}
