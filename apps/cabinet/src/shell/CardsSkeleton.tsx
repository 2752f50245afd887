import { Card, Grid, Skeleton, SkeletonGroup } from '@medcabinet/ui';

export function CardsSkeleton({ count = 2 }: { count?: number }) {
  return (
    <SkeletonGroup>
      <Grid gap={3}>
        {Array.from({ length: count }, (_, index) => (
          <Card key={index} gap={2}>
            <Skeleton width="medium" />
            <Skeleton width="long" />
          </Card>
        ))}
      </Grid>
    </SkeletonGroup>
  );
}
