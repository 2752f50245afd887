import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const VIEWS = ['before', 'after', 'difference'];

const fileOf = (change, view) =>
  `${change.name}.${view}.${change[view].toString('latin1', 1, 4) === 'PNG' ? 'png' : 'webp'}`;

const escapeHtml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.codePointAt(0)};`);

export function describeChange({ status, pixels }) {
  return status === 'changed' ? `${pixels} px changed` : status;
}

function changeSection(change) {
  const name = escapeHtml(change.name);
  const figures = VIEWS.filter((view) => change[view]).map(
    (view) => `<figure><figcaption>${view}</figcaption>
      <a href="${fileOf(change, view)}"><img src="${fileOf(change, view)}" alt="${name}, ${view}" loading="lazy"></a></figure>`,
  );
  return `<section><h2>${name} <mark>${describeChange(change)}</mark></h2><div>${figures.join('')}</div></section>`;
}

function brokenSection([storyId, message]) {
  return `<section><h2>${escapeHtml(storyId)} <mark>broken</mark></h2><pre>${escapeHtml(message)}</pre></section>`;
}

/** Replaces `folder` with a page of every change, and returns the page's path. */
export function writeReport(folder, { summary, changes, broken }) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  copyFileSync(path.join(import.meta.dirname, 'report.css'), path.join(folder, 'report.css'));
  for (const change of changes) {
    for (const view of VIEWS) {
      if (change[view]) writeFileSync(path.join(folder, fileOf(change, view)), change[view]);
    }
  }
  const page = path.join(folder, 'index.html');
  writeFileSync(
    page,
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Visual regression</title><link rel="stylesheet" href="report.css">
    <main><h1>Visual regression</h1><p>${escapeHtml(summary)}</p>
    ${[...broken].map(brokenSection).join('\n')}${changes.map(changeSection).join('\n')}</main></html>`,
  );
  return page;
}
