import { Skeleton } from '../../display/Skeleton/Skeleton.tsx';
import { SkeletonGroup } from '../../display/Skeleton/SkeletonGroup.tsx';
import { Card } from '../../layout/Card/Card.tsx';
import * as styles from './SlotPicker.css.ts';

export function SlotSkeleton() {
  return (
    <SkeletonGroup label="Загрузка свободного времени">
      <Skeleton width="short" />
      <Card>
        <Skeleton width="medium" />
        <div className={styles.grid}>
          {Array.from({ length: 12 }, (_, index) => (
            <Skeleton key={index} shape="control" />
          ))}
        </div>
      </Card>
    </SkeletonGroup>
  );
}
