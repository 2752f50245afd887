import type { Instant } from '@medcabinet/domain';

export const toSeconds = (instant: Instant) => Math.floor(instant / 1000);

export const wholeList = <Row>(data: Row[]) => ({ data, total: data.length });
