import { style } from '@vanilla-extract/css';
import { floatingShadow } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { radius, space, typeScale, weight } from '../../theme/tokens.ts';
import { chatInset } from '../chat-inset.ts';

export const frame = style({
  position: 'relative',
  display: 'flex',
  flex: '1 1 auto',
  flexDirection: 'column',
  minHeight: 0,
  maxHeight: '100%',
});

export const log = style({
  position: 'relative',
  display: 'flex',
  flex: '1 1 auto',
  flexDirection: 'column',
  overflowY: 'auto',
  overflowAnchor: 'none',
  overscrollBehaviorY: 'contain',
  outlineOffset: '-2px',
});

export const content = style({
  display: 'flex',
  flex: '1 0 auto',
  flexDirection: 'column',
  justifyContent: 'flex-end',
  outline: 'none',
  padding: `${space[3]} ${chatInset} ${space[4]}`,
});

export const centred = style({ alignSelf: 'center' });

export const empty = style({ margin: 'auto' });

export const footer = style({ marginTop: space[5] });

export const day = style({
  ...typeScale.caption,
  alignSelf: 'center',
  marginTop: space[4],
  padding: `2px ${space[3]}`,
  borderRadius: radius.round,
  background: color.sunken,
  color: color.muted,
  fontWeight: weight.medium,
});

const rule = { content: '""', flex: 1, borderTop: '1px solid' };

export const unread = style({
  ...typeScale.caption,
  display: 'flex',
  alignItems: 'center',
  gap: space[2],
  marginTop: space[4],
  color: color.accent,
  fontWeight: weight.medium,
  '::before': rule,
  '::after': rule,
});

export const jump = style({
  position: 'absolute',
  bottom: space[3],
  alignSelf: 'center',
  borderRadius: radius.control,
  boxShadow: floatingShadow,
});
