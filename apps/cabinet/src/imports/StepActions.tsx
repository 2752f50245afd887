import { Button, Inline, Stack } from '@medcabinet/ui';
import type { ReactNode } from 'react';
import { FailureBanner } from '../app/FailureBanner.tsx';
import type { StepProps } from './step-props.ts';

interface StepActionsProps extends Pick<StepProps, 'snapshot' | 'send'> {
  /** The label of the button that deletes the file and its entry in the history, if the step has one. */
  discard?: string;
  children?: ReactNode;
}

/** A step's buttons, under the reason why the last press did nothing. */
export function StepActions({ snapshot, send, discard, children }: StepActionsProps) {
  return (
    <Stack gap={3}>
      <FailureBanner failure={snapshot.context.failure} />
      <Inline>
        {children}
        {discard && (
          <Button
            variant={children ? 'quiet' : 'secondary'}
            isDisabled={!snapshot.can({ type: 'DISCARD' })}
            onPress={() => send({ type: 'DISCARD' })}
          >
            {discard}
          </Button>
        )}
      </Inline>
    </Stack>
  );
}
