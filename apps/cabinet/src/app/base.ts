/** The path that the cabinet is served under, with both slashes. A page that has no `base` is at the root. */
export const basePath = () => document.querySelector('base')?.href.slice(location.origin.length) ?? '/';
