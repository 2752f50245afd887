/** Each takes a path below the cabinet's base, with no leading slash. */
export const isCabinetPage = (path: string) => /^(|auth|(lk|temptoken)(\/.*)?)$/.test(path);

export const isAsset = (path: string) => path.startsWith('assets/');

/** The desk, the API, the demo's checkout and any file are the server's own, with or without a network. */
export const isServersOwn = (path: string) =>
  /^(api|demo|desk|fias|files|graphql|health|healthz|readyz)(\/|$)/.test(path) || /\.\w+$/.test(path);
