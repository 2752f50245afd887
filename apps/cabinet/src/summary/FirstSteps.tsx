import { trackers, type HealthModule, type Tracker } from '@medcabinet/domain';
import { Button, Card, EmptyState, Inline } from '@medcabinet/ui';
import { ImportInvitation } from '../imports/ImportInvitation.tsx';
import { trackerIcon } from '../readings/tracker-icons.ts';

const FIRST = [
  { tracker: trackers['accurate-pressure'], label: 'Записать давление' },
  { tracker: trackers.pulse, label: 'Записать пульс' },
  { tracker: trackers.temperature, label: 'Записать температуру' },
];

interface FirstStepsProps {
  isShown: (module: HealthModule) => boolean;
  /** Whether anything at all is recorded. */
  hasBegun: boolean;
  /** The modules that need no invitation. */
  isMeasured: (module: HealthModule) => boolean;
  onAdd: (tracker: Tracker) => void;
}

/** Stands where the pressure chart will be. */
export function FirstSteps({ isShown, hasBegun, isMeasured, onAdd }: FirstStepsProps) {
  const buttons = FIRST.filter(({ tracker: { module } }) => isShown(module) && !isMeasured(module)).map(
    ({ tracker, label }) => (
      <Button
        key={tracker.id}
        variant="secondary"
        size="compact"
        icon={trackerIcon(tracker.id)}
        onPress={() => onAdd(tracker)}
      >
        {label}
      </Button>
    ),
  );
  return (
    <Card>
      <EmptyState
        drawing="chart"
        title={hasBegun ? 'Здесь будет график давления' : 'Начните с одного измерения'}
        action={<Inline justify="center">{buttons}</Inline>}
      >
        {hasBegun
          ? 'Измеряйте его сидя, после пяти минут покоя, лучше в одно и то же время.'
          : 'Подойдёт домашний тонометр или градусник. Дневник подскажет, что значат цифры, и покажет, как они меняются.'}
      </EmptyState>
      <ImportInvitation align="center" />
    </Card>
  );
}
