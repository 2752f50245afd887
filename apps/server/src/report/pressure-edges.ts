import { PRESSURE_GRADES } from '@medcabinet/domain';

const [optimal, , , stage1, , stage3] = PRESSURE_GRADES;

/** An adult's pressure is raised from one pair, and otherwise lowered under the other. Either number is enough. */
export const PRESSURE_EDGES = { raised: stage1, lowered: optimal, urgent: stage3 };
