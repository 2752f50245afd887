import { style } from '@vanilla-extract/css';
import { color } from '../../../packages/ui/src/theme/theme.css.ts';
import { weight } from '../../../packages/ui/src/theme/tokens.ts';
import { card } from '../chrome/chrome.css.ts';

export const page = style({
  display: 'grid',
  gap: 24,
  maxWidth: 1040,
  margin: '0 auto',
  padding: '24px 24px 48px',
  fontSize: '0.9375rem',
});

export const title = style({ fontSize: '1.875rem', lineHeight: 1.2, fontWeight: weight.bold });

export const lead = style({ maxWidth: '46em', marginTop: 8, color: color.muted, fontSize: '1rem' });

export const heading = style({ marginBottom: 10, fontSize: '1.25rem', fontWeight: weight.strong });

const columns = (narrowest: string) =>
  ({ display: 'grid', gridTemplateColumns: `repeat(auto-fit, minmax(min(${narrowest}, 100%), 1fr))` }) as const;

export const flows = style({ ...columns('13.5rem'), gap: 12, padding: 0, listStyle: 'none' });

export const flow = style([card, { display: 'grid', gridTemplateRows: 'auto 1fr auto', gap: 6, padding: 14 }]);

export const flowTitle = style({ display: 'flex', alignItems: 'baseline', justifyContent: 'space-between', gap: 8 });

export const flowName = style({ fontSize: '1.0625rem', fontWeight: weight.strong });

export const small = style({ color: color.muted, fontSize: '0.8125rem' });

export const links = style({ display: 'flex', flexWrap: 'wrap', gap: 6, marginTop: 6, fontSize: '0.8125rem' });

export const guides = style({ ...columns('22rem'), gap: '28px 40px' });

export const steps = style({ display: 'grid', gap: 8, paddingLeft: 22 });
