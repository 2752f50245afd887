import { readFileSync } from 'node:fs';

const dist = 'apps/cabinet/dist';

// Every script, preloaded module and style sheet that the page names is needed before the phone can be typed.
const firstLoad = readFileSync(`${dist}/index.html`, 'utf8').match(/\/assets\/[^"]+\.(js|css)/g);

export default [
  {
    name: 'Sign-in page, first load of JS and CSS',
    path: firstLoad.map((file) => dist + file),
    gzip: true,
    limit: '160 kB',
  },
];
