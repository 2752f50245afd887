import { gzippedBytes } from '../scripts/cabinet-files.js';

export const requestsOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name, startTime, responseEnd }) => ({ name, path: new URL(name).pathname, startTime, responseEnd })),
  );

export const isCode = ({ path }) => /^\/assets\/.+\.(js|css)$/.test(path);

export const codeFilesIn = (requests) => [...new Set(requests.filter(isCode).map(({ path }) => path.slice(1)))];

export const kilobytesOf = (files) => files.reduce((sum, file) => sum + gzippedBytes(file), 0) / 1000;
