import { isInconclusive, type Failure, type Slot } from '@medcabinet/domain';
import { Banner, Stack, Text } from '@medcabinet/ui';
import { FailureBanner } from '../../app/FailureBanner.tsx';
import { SupportLine } from '../../support/SupportLine.tsx';

interface PromptQuestionProps {
  /** Why the last answer did not go through. */
  failure: Failure | undefined;
  /** The time that this answer asked for, if any. */
  slot?: Slot;
  children: string;
}

export function PromptQuestion({ failure, slot, children }: PromptQuestionProps) {
  const isRefusal = failure && !isInconclusive(failure);
  return (
    <Stack gap={3}>
      <Text>{children}</Text>
      {failure && !isRefusal && slot ? (
        <Banner tone="warning">
          Выбранное время не подтверждено. Если оно сохранилось, вы увидите это в чате, когда связь наладится.
        </Banner>
      ) : (
        <FailureBanner failure={failure} />
      )}
      {isRefusal && <SupportLine />}
    </Stack>
  );
}
