import type { HealthModule, Summary } from '@medcabinet/domain';
import { Grid, MetricTile, Text, useNow, WidgetBoundary } from '@medcabinet/ui';
import { useDiary } from '../diary/diary-context.ts';
import { TILES, titleOf } from './modules.ts';
import { tileReading } from './tile-reading.ts';

interface TilesProps {
  /** Absent while it loads. */
  summary: Summary | undefined;
  isShown: (module: HealthModule) => boolean;
}

/** Empty ones come after the rest, in rows of their own, so that they take little room. */
export function Tiles({ summary, isShown }: TilesProps) {
  const { patient, today, timeZone } = useDiary();
  const now = useNow();
  const tiles = TILES.filter(({ module }) => isShown(module)).map((tile) => ({
    ...tile,
    reading: summary && tileReading(summary, tile.module, { patient, today, timeZone, now }),
  }));
  if (tiles.length === 0) return <Text tone="muted">Здесь нет ни одного показателя.</Text>;

  const groups = [tiles.filter(({ reading }) => reading), tiles.filter(({ reading }) => !reading)];
  return groups.map(
    (group, place) =>
      group.length > 0 && (
        <Grid key={place}>
          {group.map(({ module, ...tile }) => (
            <WidgetBoundary key={module} name={`«${titleOf(module)}»`} resetKey={summary}>
              <MetricTile
                {...tile}
                name={titleOf(module)}
                emptyHint={module === 'MEDICINES' ? 'На этот день приёмов нет' : 'Нет данных'}
                today={today}
                isLoading={!summary}
              />
            </WidgetBoundary>
          ))}
        </Grid>
      ),
  );
}
