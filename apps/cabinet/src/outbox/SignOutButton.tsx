import { Button, IconSignOut, type ButtonProps } from '@medcabinet/ui';
import { useSignOut } from './use-sign-out.tsx';

export function SignOutButton(props: Pick<ButtonProps, 'variant' | 'children'>) {
  const { askToSignOut, warning } = useSignOut();
  return (
    <>
      <Button {...props} icon={IconSignOut} onPress={askToSignOut} />
      {warning}
    </>
  );
}
