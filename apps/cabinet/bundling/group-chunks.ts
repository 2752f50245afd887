import { build, type InlineConfig, type Plugin } from 'vite';
import { planChunks, type Chunks } from './plan-chunks.ts';

async function chunksOf(trial: InlineConfig): Promise<Chunks> {
  let chunks: Chunks = {};
  const note: Plugin = {
    name: 'note-chunks',
    renderChunk(_code, _chunk, _options, meta) {
      if (Object.keys(chunks).length === 0) chunks = meta.chunks;
    },
  };
  await build({
    ...trial,
    plugins: [trial.plugins, note],
    build: { ...trial.build, write: false, minify: false, cssMinify: false, reportCompressedSize: false },
  });
  return chunks;
}

/**
 * Left alone, the bundler makes a file for each set of pages that share a module: some hundreds, which compress badly
 * and cost a round trip for every six. Only a trial build shows who needs what once unused code has gone.
 */
export function groupChunks(sourceConfig: () => InlineConfig): Plugin {
  let plan = new Map<string, string>();
  const groups = [
    { name: 'entry', tags: ['$initial' as const] },
    { debugName: 'planned', name: (id: string) => plan.get(id) ?? null, includeDependenciesRecursively: false },
  ];
  return {
    name: 'group-chunks',
    apply: 'build',
    config: () => ({
      build: { rolldownOptions: { preserveEntrySignatures: false, output: { codeSplitting: { groups } } } },
    }),
    async buildStart() {
      plan = planChunks(await chunksOf(sourceConfig()));
    },
  };
}
