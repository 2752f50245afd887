import { readFileSync } from 'node:fs';

const chromaticModes = JSON.parse(readFileSync(new URL('../.storybook/modes.json', import.meta.url), 'utf8'));

const MODES = [...Object.values(chromaticModes), { ...chromaticModes['light-360'], forcedColors: true }];

/** The pictures to take of a story, grouped by size. A story that pins its viewport is taken only at that size. */
export function modesByViewport(pinnedViewport) {
  const groups = new Map();
  for (const { theme, forcedColors = false, viewport: usual } of MODES) {
    const viewport = pinnedViewport ?? usual;
    const name = `${forcedColors ? 'forced' : theme}-${viewport.width}`;
    const { modes } = groups.get(viewport.width) ?? { modes: [] };
    if (modes.some((mode) => mode.name === name)) continue;
    groups.set(viewport.width, { viewport, modes: [...modes, { name, theme, forcedColors }] });
  }
  return [...groups.values()];
}
