const folder = {
  domain: 'packages/domain',
  ui: 'packages/ui',
  flows: 'packages/flows',
  api: 'packages/api',
  cabinet: 'apps/cabinet',
  desk: 'apps/desk',
  server: 'apps/server',
};

const REACT = 'react|react-dom|@xstate/react|@tanstack/react-query';
const ROUTER = 'react-router|react-router-dom';
const NETWORK = 'ky|msw|graphql|graphql-ws|socket\\.io|socket\\.io-client|ws';

/** The import table of docs/architecture.md: the siblings that each may import, and the libraries that it may not. */
const table = {
  domain: { siblings: [], knowsNothingOf: '[^/]+' },
  ui: { siblings: ['domain'], knowsNothingOf: `${ROUTER}|${NETWORK}|xstate|@xstate/react|@tanstack/react-query` },
  flows: { siblings: ['domain'], knowsNothingOf: `${REACT}|${ROUTER}|${NETWORK}` },
  api: { siblings: ['domain'], knowsNothingOf: `${REACT}|${ROUTER}` },
  cabinet: { siblings: ['domain', 'ui', 'flows', 'api'], knowsNothingOf: `@vanilla-extract|${NETWORK}` },
  desk: { siblings: ['domain', 'ui', 'flows', 'api'], knowsNothingOf: `@vanilla-extract|${NETWORK}` },
  server: { siblings: ['domain', 'api'], knowsNothingOf: `${REACT}|${ROUTER}` },
};

const NOT_SHIPPED = '\\.(test|stories|fixtures|driver)\\.tsx?$|/(testing|fixtures)/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const tableRules = Object.entries(table).flatMap(([name, { siblings, knowsNothingOf }]) => {
  const own = `^${folder[name]}/src/`;
  const entries = siblings.map((sibling) => `^${folder[sibling]}/src/(index|contract|fixtures/index)\\.ts$`);
  return [
    forbid(
      `${name}-imports-only-the-entries-of-its-siblings`,
      { path: own },
      { path: '^(packages|apps)/[^/]+/src/', pathNot: [own, ...entries] },
    ),
    forbid(
      `${name}-keeps-to-its-job`,
      { path: own, pathNot: NOT_SHIPPED },
      { path: `node_modules/(${knowsNothingOf})/` },
    ),
  ];
});

export default {
  forbidden: [
    ...tableRules,
    forbid(
      'server-imports-only-the-contract',
      { path: '^apps/server/src/', pathNot: NOT_SHIPPED },
      { path: '^packages/api/src/index\\.ts$' },
    ),
    forbid(
      'only-the-server-knows-node',
      { path: '^(packages/[^/]+|apps/(cabinet|desk))/src/', pathNot: NOT_SHIPPED },
      { dependencyTypes: ['core'] },
    ),
    forbid('apps-hold-no-styles', { path: '^apps/' }, { path: '\\.css(\\.ts)?$' }),
    forbid('nothing-imports-the-review-tools', { pathNot: '^\\.storybook/review/' }, { path: '^\\.storybook/review/' }),
    forbid(
      'nothing-shipped-imports-test-code',
      { path: '^(packages|apps)/[^/]+/src/', pathNot: NOT_SHIPPED },
      { path: NOT_SHIPPED, pathNot: 'node_modules' },
    ),
    forbid('no-cycles', {}, { circular: true }),
    forbid('everything-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps)/[^/]+/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['medcabinet-source', 'import', 'node', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
