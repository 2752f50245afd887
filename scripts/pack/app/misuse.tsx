import { BmiGauge } from '@medcabinet/ui';

// @ts-expect-error Were the published types lost, this would compile and the type check would fail on this comment.
export const misuse = <BmiGauge bmi="25,3" patient={{ age: 54 }} />;
