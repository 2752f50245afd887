/** Hands a rejected service's error to a guard or an action as its `params`. */
export const error = ({ event }: { event: { error: unknown } }) => event.error;

export const showFailure = { type: 'showFailure', params: error } as const;
