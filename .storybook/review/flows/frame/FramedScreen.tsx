import { UiProvider } from '@medcabinet/ui';
import { Component, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Flow } from '../model/flow.ts';
import { withLists } from '../model/lists.ts';
import type { Simulation } from '../model/simulation.ts';
import { FlowStage } from '../stage/FlowStage.tsx';
import { FRAME_READY, type Show, type Showing } from './showing.ts';

const STAY_HERE = { navigate: () => {} };

/** A screen moves the focus as it changes. That must not take it from a reviewer who is busy with the tools. */
function keepFocusFromLeavingTools(frame: Element) {
  const focus = Reflect.get(document.body, 'focus');
  HTMLElement.prototype.focus = function (options) {
    if (frame.ownerDocument.activeElement === frame || frame.matches(':hover')) focus.call(this, options);
  };
}

class CrashNotice extends Component<{ children: ReactNode }, { crash?: string }> {
  override state: { crash?: string } = {};
  static getDerivedStateFromError = (error: unknown) => ({ crash: String(error) });

  override render() {
    if (this.state.crash === undefined) return this.props.children;
    return (
      <p role="alert" lang="en" style={{ padding: 24 }}>
        The screen crashed here. Copy the link for a bug report, then step back. {this.state.crash}
      </p>
    );
  }
}

function Screen({ flow, run }: { flow: Flow; run: Simulation }) {
  const now = useSyncExternalStore(run.subscribe, run.now);
  // As when a phone wakes: whatever shows the date reads the clock again.
  useEffect(() => void document.dispatchEvent(new Event('visibilitychange')), [now]);
  // The simulation belongs to the outer document, but the components have to be this one's.
  return <FlowStage run={{ ...run, flow }} />;
}

/** The inside of a `ScreenIframe`. */
export function FramedScreen({ flow }: { flow: Flow }) {
  const [showing, setShowing] = useState<Showing>();

  useEffect(() => {
    const frame = window.frameElement;
    if (!frame) return;
    keepFocusFromLeavingTools(frame);
    const detail: Show = (next) => flushSync(() => setShowing(next));
    frame.dispatchEvent(new CustomEvent(FRAME_READY, { detail }));
  }, []);

  if (!showing) return null;
  const { run, number, lists, ...appearance } = showing;
  return (
    <UiProvider {...appearance} router={STAY_HERE}>
      <CrashNotice key={JSON.stringify([number, lists])}>
        <Screen flow={withLists(flow, lists)} run={run} />
      </CrashNotice>
    </UiProvider>
  );
}
