import { Card, Skeleton, SkeletonGroup } from '@medcabinet/ui';

export function ProfileSkeleton() {
  return (
    <SkeletonGroup>
      {['person', 'contacts'].map((section) => (
        <Card key={section} gap={6}>
          <Skeleton shape="heading" width="long" />
          <Skeleton width="medium" />
          <Skeleton width="medium" />
          <Skeleton width="short" />
        </Card>
      ))}
    </SkeletonGroup>
  );
}
