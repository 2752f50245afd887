import { Button, IconSignOut, type ButtonProps } from '@medcabinet/ui';
import { useSignOut } from './use-sign-out.tsx';

interface SignOutButtonProps extends Pick<ButtonProps, 'variant' | 'children'> {
  /** Absent until the profile has loaded. */
  accountId?: number;
}

export function SignOutButton({ accountId, ...props }: SignOutButtonProps) {
  const { askToSignOut, warning } = useSignOut(accountId);
  return (
    <>
      <Button {...props} icon={IconSignOut} onPress={askToSignOut} />
      {warning}
    </>
  );
}
