import type { Plugin } from 'vite';

/**
 * React Router marks none of its components as pure and names each by an assignment, so its Link, Form and prefetching
 * would stay in the sign-in page's code although nothing uses them. So would its warnings and its branches
 * for the data router, which the cabinet does not use.
 */
export const shakeableRouter: Plugin = {
  name: 'shakeable-router',
  apply: 'build',
  transform: {
    filter: { id: /node_modules\/react-router\/dist\// },
    handler: (code) =>
      code
        .replaceAll(/\bReact\d*\.(forwardRef|memo|createContext)\(/g, '/* @__PURE__ */ $&')
        .replaceAll(/^\w+\.displayName = "[\w.]+";$/gm, '')
        .replaceAll(/^( +)(warning\()/gm, '$1false && $2')
        .replace('let dataRouterState = dataRouterOpts?.state;', 'const dataRouterState = undefined;')
        .replace('isDataRoute ? useNavigateStable() : useNavigateUnstable()', 'useNavigateUnstable()')
        .replace(
          /^var (defaultErrorElement = .*|RenderErrorBoundary = class [^]*?\n};\nRenderErrorBoundary\.contextType = .*)$/gm,
          (_, declared: string) => `var ${declared.split(' ')[0]};`,
        )
        .replace('var ENABLE_DEV_WARNINGS = true', 'var ENABLE_DEV_WARNINGS = false'),
  },
};
