import { ButtonLink, EmptyState } from '@medcabinet/ui';
import type { ReactNode } from 'react';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { useSupports, type Capability } from '../shell/supports.ts';
import { useDiary } from './diary-context.ts';
import { diaryPaths } from './diary-paths.ts';

interface OwnExtensionProps {
  capability: Capability;
  children: ReactNode;
}

/** For files into and out of the diary: the back end must offer it, and an observer's copy would outlive the grant. */
export function OwnExtension({ capability, children }: OwnExtensionProps) {
  const { canWrite } = useDiary();
  const isSupported = useSupports(capability);
  if (isSupported === undefined) return <CardsSkeleton count={2} />;
  if (isSupported && canWrite) return children;
  return (
    <EmptyState
      title={isSupported ? 'Это может только владелец дневника' : 'Этот раздел сейчас недоступен'}
      action={<ButtonLink href={diaryPaths.dashboard}>К дневнику здоровья</ButtonLink>}
    >
      {isSupported
        ? 'Вам дневник открыт для просмотра. Загрузить или скачать файл может его владелец.'
        : 'Остальные разделы дневника работают.'}
    </EmptyState>
  );
}
