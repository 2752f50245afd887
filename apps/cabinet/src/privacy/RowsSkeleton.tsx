import { Skeleton, SkeletonGroup, Stack } from '@medcabinet/ui';

export function RowsSkeleton() {
  return (
    <SkeletonGroup>
      <Stack gap={3}>
        <Skeleton width="long" />
        <Skeleton width="medium" />
        <Skeleton width="short" />
      </Stack>
    </SkeletonGroup>
  );
}
