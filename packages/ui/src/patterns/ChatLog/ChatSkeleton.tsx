import { Skeleton } from '../../display/Skeleton/Skeleton.tsx';
import { SkeletonGroup } from '../../display/Skeleton/SkeletonGroup.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';

export function ChatSkeleton() {
  return (
    <SkeletonGroup label="Загрузка сообщений">
      <Skeleton shape="control" width="medium" />
      <Stack align="end" gap={1}>
        <Skeleton shape="control" width="medium" />
        <Skeleton shape="control" width="short" />
      </Stack>
      <Skeleton shape="block" width="long" />
    </SkeletonGroup>
  );
}
