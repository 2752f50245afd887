import { isInconclusive, type Failure, type Slot } from '@medcabinet/domain';
import { Banner, Stack, Text } from '@medcabinet/ui';
import { useClient } from '../../app/client-context.ts';
import { FailureBanner } from '../../app/FailureBanner.tsx';
import { PhoneLink } from '../../support/PhoneLink.tsx';

interface PromptQuestionProps {
  /** Why the last answer did not go through. */
  failure: Failure | undefined;
  /** The time that this answer asked for, if any. */
  slot?: Slot;
  children: string;
}

export function PromptQuestion({ failure, slot, children }: PromptQuestionProps) {
  const { supportPhone } = useClient().config.contacts;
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
      {isRefusal && supportPhone && (
        <Text size="small" tone="muted">
          Поддержка: <PhoneLink phone={supportPhone} />
        </Text>
      )}
    </Stack>
  );
}
