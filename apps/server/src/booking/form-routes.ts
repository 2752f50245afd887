import type { WireStep } from '@medcabinet/api/contract';

/** As a plain back end may: each form is left at an address of its own, where steps count from 1. */
export const withFormRoutes = (steps: WireStep[], serviceId: number): WireStep[] =>
  steps.map((step, index) => {
    const { fields, ...data } = step.data ?? {};
    return fields ? { ...step, data: { ...data, route: `cp/forms/${serviceId}/${index + 1}` } } : step;
  });
