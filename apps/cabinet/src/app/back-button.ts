import { useEffect, useEffectEvent, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

const MID_FLOW = 'midFlow';

/**
 * Makes the browser's «Назад» step back within a flow instead of leaving it, by keeping one extra history entry for as
 * long as the flow is past its first step. Tells whether that entry is there: leave by a redirect only once it is not.
 */
export function useBackButton(isMidFlow: () => boolean, stepBack: () => void, mark = MID_FLOW): boolean {
  const location = useLocation();
  const navigate = useNavigate();
  const hasEntry = location.state === mark;
  const hadEntry = useRef(hasEntry);
  const isMoving = useRef(false);
  const needsEntry = isMidFlow();

  const reconcile = useEffectEvent(() => {
    if (hadEntry.current !== hasEntry) {
      if (!hasEntry && !isMoving.current) stepBack();
      hadEntry.current = hasEntry;
      isMoving.current = false;
    }
    // Asked afresh, because the step back may just have reached the first step.
    if (isMoving.current || isMidFlow() === hasEntry) return;
    isMoving.current = true;
    void (hasEntry ? navigate(-1) : navigate(location, { state: mark }));
  });
  useEffect(() => reconcile(), [needsEntry, hasEntry]);

  return hasEntry;
}
