import { Link as AriaLink } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { buttonClass, type ButtonLook } from '../Button/button-look.ts';

export interface ButtonLinkProps extends ButtonLook {
  href: string;
  /** For another site, so that the cabinet stays open. */
  opensNewTab?: boolean;
}

/** A link that looks like a button, for an action that is really a move to another page. */
export function ButtonLink({ href, opensNewTab, icon, children, ...look }: ButtonLinkProps) {
  return (
    <AriaLink className={buttonClass(look)} href={href} {...(opensNewTab && { target: '_blank', rel: 'noreferrer' })}>
      {icon && <Icon glyph={icon} />}
      {children}
    </AriaLink>
  );
}
