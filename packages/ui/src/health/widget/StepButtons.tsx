import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Button } from 'react-aria-components';
import { turn } from '../../display/paging/paging.css.ts';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';

interface StepButtonsProps {
  labels: readonly [back: string, forward: string];
  icons?: readonly [back: Glyph, forward: Glyph];
  hasBack?: boolean;
  hasForward: boolean;
  onStep: (step: -1 | 1) => void;
  /** Where the steps have led. A change is announced. */
  children: string;
}

/** A button that has reached the end is only marked as disabled, so that it keeps the focus. */
export function StepButtons({
  labels,
  icons = [ChevronLeft, ChevronRight],
  hasBack = true,
  hasForward,
  onStep,
  children,
}: StepButtonsProps) {
  const button = (side: 0 | 1, step: -1 | 1, isAvailable: boolean) => (
    <Button
      className={turn}
      style={{ flex: 'none' }}
      aria-label={labels[side]}
      aria-disabled={!isAvailable}
      onPress={() => isAvailable && onStep(step)}
    >
      <Icon glyph={icons[side]} />
    </Button>
  );
  return (
    <Inline gap={1} justify="between" wrap={false}>
      {button(0, -1, hasBack)}
      <Text role="status" size="small" weight="medium" align="center" numeric>
        {children}
      </Text>
      {button(1, 1, hasForward)}
    </Inline>
  );
}
