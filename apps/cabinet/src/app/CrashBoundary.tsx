import { createFailure } from '@medcabinet/domain';
import { Component, type ReactNode } from 'react';
import { OutageScreen } from './OutageScreen.tsx';

/** A part of the cabinet that failed to download or to render leaves a way forward, not a blank page. */
export class CrashBoundary extends Component<{ children: ReactNode }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    if (!this.state.hasCrashed) return this.props.children;
    return <OutageScreen failure={createFailure(navigator.onLine ? 'unknown' : 'offline')} />;
  }
}
