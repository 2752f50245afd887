import { Component, type ReactNode } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { Banner } from '../../display/Banner/Banner.tsx';

export interface WidgetBoundaryProps {
  /** Completes «Не удалось показать…»: «график», «сообщение». */
  name: string;
  /** The widget's data. When it changes, the widget is tried again. */
  resetKey?: unknown;
  children: ReactNode;
}

interface BoundaryState {
  hasCrashed: boolean;
  resetKey?: unknown;
}

/** A widget that throws gives way to one line, and the rest of the page stands. */
export class WidgetBoundary extends Component<WidgetBoundaryProps, BoundaryState> {
  override state: BoundaryState = { hasCrashed: false, resetKey: this.props.resetKey };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  static getDerivedStateFromProps({ resetKey }: WidgetBoundaryProps, state: BoundaryState) {
    return Object.is(resetKey, state.resetKey) ? null : { hasCrashed: false, resetKey };
  }

  override render() {
    const { name, children } = this.props;
    if (!this.state.hasCrashed) return children;
    const retry = (
      <Button
        variant="secondary"
        size="compact"
        aria-label={`Повторить: ${name}`}
        onPress={() => this.setState({ hasCrashed: false })}
      >
        Повторить
      </Button>
    );
    return (
      <Banner tone="warning" action={retry}>
        Не удалось показать {name}
      </Banner>
    );
  }
}
