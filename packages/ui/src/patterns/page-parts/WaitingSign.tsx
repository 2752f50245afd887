import { Spinner } from '../../foundations/Spinner/Spinner.tsx';
import { waitingSign } from './page-ready.css.ts';

/** For the eye only: a screen reader hears the page's own skeletons. */
export function WaitingSign() {
  return (
    <div className={waitingSign}>
      <Spinner />
    </div>
  );
}
