import { formatShortName } from '@medcabinet/domain';
import { Avatar, type AvatarProps } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { profileQuery } from '../profile/queries.ts';

export function ProfileAvatar({ size }: Pick<AvatarProps, 'size'>) {
  const profile = useQuery(profileQuery(useClient())).data;
  return <Avatar name={profile ? formatShortName(profile) : ''} src={profile?.avatar?.url} size={size} />;
}
