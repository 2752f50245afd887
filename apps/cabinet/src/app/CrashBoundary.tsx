import { createFailure, type Failure } from '@medcabinet/domain';
import { Component, type ReactNode } from 'react';
import { recoverDownload } from './recover-download.ts';

interface CrashBoundaryProps {
  fallback: (failure: Failure) => ReactNode;
  /** Whether the page may reload by itself to get a file that failed to arrive. */
  mayReload?: boolean;
  children: ReactNode;
}

/** How browsers and Vite word a script or style sheet that did not arrive. */
const FAILED_DOWNLOAD = /dynamically imported module|module script failed|preload CSS/i;

/** A part of the cabinet that failed to download or to render leaves a way forward, not a blank page. */
export class CrashBoundary extends Component<CrashBoundaryProps, { failure?: Failure }> {
  override state: { failure?: Failure } = {};

  static getDerivedStateFromError(error: unknown) {
    const whenOnline = FAILED_DOWNLOAD.test(String(error)) ? 'unreachable' : 'unknown';
    return { failure: createFailure(navigator.onLine ? whenOnline : 'offline') };
  }

  private recovery?: AbortController;

  override componentDidCatch(error: unknown) {
    this.recovery = new AbortController();
    if (this.props.mayReload && FAILED_DOWNLOAD.test(String(error))) recoverDownload(error, this.recovery.signal);
  }

  override componentWillUnmount() {
    this.recovery?.abort();
  }

  override render() {
    return this.state.failure ? this.props.fallback(this.state.failure) : this.props.children;
  }
}
