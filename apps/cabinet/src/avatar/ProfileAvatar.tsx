import type { AvatarProps } from '@medcabinet/ui';

export function ProfileAvatar(_props: Pick<AvatarProps, 'size'>) {
  return null;
}
