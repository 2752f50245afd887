import { readFileSync } from 'node:fs';

const chromaticModes = JSON.parse(readFileSync(new URL('../.storybook/modes.json', import.meta.url), 'utf8'));

const MODES = [...Object.values(chromaticModes), { ...chromaticModes['light-360'], forcedColors: true }];

/** The pictures to take of a story. One that pins its viewport is taken only at that size. */
export function modesFor(pinnedViewport) {
  const modes = MODES.map(({ theme, forcedColors = false, viewport: usual }) => {
    const viewport = pinnedViewport ?? usual;
    return { name: `${forcedColors ? 'forced' : theme}-${viewport.width}`, theme, forcedColors, viewport };
  });
  return [...new Map(modes.map((mode) => [mode.name, mode])).values()];
}
