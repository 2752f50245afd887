import { globalStyle, style, type GlobalStyleRule } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { radius, space, typeScale, weight } from '../../theme/tokens.ts';

export const prose = style({ minWidth: 0, maxWidth: '44rem' });

export const tableFrame = style({ border: hairline, borderRadius: radius.control, overflowX: 'auto' });

const inside = (selectors: string, rule: GlobalStyleRule) => globalStyle(`${prose} :is(${selectors})`, rule);

inside(':is(p, div, ul, ol, dl, blockquote, pre):not(:first-child)', { marginTop: space[3] });
inside('[data-rank]', { ...typeScale.body, margin: 0, fontWeight: weight.strong });
inside('[data-rank="0"]', typeScale.lead);
inside('[data-rank]:not(:first-child)', { marginTop: space[5] });
inside('ul, ol', { paddingInlineStart: '1.5em' });
inside('li + li', { marginTop: space[1] });
inside('b, strong, dt, th', { fontWeight: weight.strong });
inside('sub, sup', { lineHeight: 0 });
inside('a', { color: color.accent, fontWeight: weight.medium, textUnderlineOffset: '0.2em' });
inside('hr', { margin: `${space[5]} 0`, border: 0, borderTop: hairline });
inside('pre', { margin: 0, whiteSpace: 'pre-wrap' });
inside('blockquote', { margin: 0, paddingInlineStart: space[4], borderInlineStart: `3px solid ${color.accent}` });
inside('table', { ...typeScale.small, width: '100%', borderCollapse: 'collapse', fontVariantNumeric: 'tabular-nums' });
inside('caption, th, td', { padding: `${space[2]} ${space[3]}`, textAlign: 'start', verticalAlign: 'top' });
inside('caption', { fontWeight: weight.strong });
inside('thead', { background: color.sunken });
inside('tr + tr, thead + tbody, tfoot', { borderTop: hairline });
globalStyle(`${prose} li::marker`, { color: color.muted });
