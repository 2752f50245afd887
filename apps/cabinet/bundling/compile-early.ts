import type { Plugin } from 'vite';
import { isShell } from './plan-chunks.ts';
import { reachable } from './reachable.ts';

/**
 * V8 compiles a function when it is first called, on the page's own thread. With this hint it compiles the whole file
 * on another thread while the file arrives. That costs memory, so only the code that every visit runs has it.
 */
export const compileEarly: Plugin = {
  name: 'compile-early',
  apply: 'build',
  generateBundle: {
    // The hint has to come first in the file, and Vite puts its list of files to preload there.
    order: 'post',
    handler(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const first = chunks.filter((chunk) => chunk.isEntry || isShell(chunk));
      const importsOf = ({ imports }: { imports: string[] }) =>
        chunks.filter((each) => imports.includes(each.fileName));
      for (const chunk of reachable(first, importsOf))
        chunk.code = `//# allFunctionsCalledOnLoad
${chunk.code}`;
    },
  },
};
