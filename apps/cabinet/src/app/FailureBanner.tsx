import type { Failure } from '@medcabinet/domain';
import { Banner, Text } from '@medcabinet/ui';

export function FailureBanner({ failure }: { failure: Failure | undefined }) {
  if (!failure) return null;
  return (
    <Banner tone="danger">
      {failure.message}
      {failure.otherCauses?.map((cause) => (
        <Text key={cause}>{cause}</Text>
      ))}
      {failure.detail && <Text size="small">Ответ сервера: {failure.detail}</Text>}
    </Banner>
  );
}
