import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { EditorPage } from './EditorPage.tsx';
import { ProfileEditor } from './ProfileEditor.tsx';
import { ProfileSkeleton } from './ProfileSkeleton.tsx';
import { profileQuery } from './queries.ts';

export function EditProfileScreen() {
  const profile = useQuery(profileQuery(useClient()));
  if (profile.data) return <ProfileEditor profile={profile.data} />;
  return (
    <EditorPage>
      <Loaded query={profile} skeleton={<ProfileSkeleton />}>
        {() => null}
      </Loaded>
    </EditorPage>
  );
}
