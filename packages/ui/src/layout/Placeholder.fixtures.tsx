import { color } from '../theme/theme.css.ts';
import { radius, space } from '../theme/tokens.ts';

const look = { padding: space[3], borderRadius: radius.small, background: color.accentSoft, color: color.accent };

/** A tinted box that shows where a layout puts its child. */
function Placeholder({ children }: { children: string }) {
  return <div style={look}>{children}</div>;
}

export function placeholders(...labels: string[]) {
  return labels.map((label) => <Placeholder key={label}>{label}</Placeholder>);
}
