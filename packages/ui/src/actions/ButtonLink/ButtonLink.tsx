import { Link as AriaLink } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { buttonClass, type ButtonLook } from '../Button/button-look.ts';

export interface ButtonLinkProps extends ButtonLook {
  href: string;
  /** For another site, so that the cabinet stays open. */
  opensNewTab?: boolean;
  /** Called besides the move, as to close the dialog that holds the link. */
  onPress?: () => void;
}

/** A link that looks like a button, for an action that is really a move to another page. */
export function ButtonLink({ href, opensNewTab, onPress, icon, children, ...look }: ButtonLinkProps) {
  return (
    <AriaLink
      className={buttonClass(look)}
      href={href}
      onPress={onPress}
      {...(opensNewTab && { target: '_blank', rel: 'noreferrer' })}
    >
      {icon && <Icon glyph={icon} />}
      {children}
    </AriaLink>
  );
}
