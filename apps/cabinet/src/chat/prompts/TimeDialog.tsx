import { Dialog, EmergencyNotice, Stack, Text } from '@medcabinet/ui';
import { useSelector } from '@xstate/react';
import { useTimeChoiceFooter } from '../../reschedule/time-choice-footer.tsx';
import type { TimeChoiceFrameProps } from '../../reschedule/time-choice-props.ts';
import { TimeChoiceBody } from '../../reschedule/TimeChoiceBody.tsx';

export function TimeDialog({ actor, send }: TimeChoiceFrameProps) {
  const snapshot = useSelector(actor, (current) => current);
  const { summary, action } = useTimeChoiceFooter({ snapshot, send });
  const actions = (
    <Stack gap={3} grow>
      {summary && (
        <Text as="div" role="status">
          {summary}
        </Text>
      )}
      {action}
    </Stack>
  );
  return (
    <Dialog isOpen title="Выберите день и время" onClose={() => send({ type: 'CLOSE' })} actions={actions}>
      <EmergencyNotice />
      <TimeChoiceBody snapshot={snapshot} send={send} />
    </Dialog>
  );
}
