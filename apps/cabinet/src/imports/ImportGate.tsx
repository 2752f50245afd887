import { ButtonLink, EmptyState } from '@medcabinet/ui';
import type { ReactNode } from 'react';
import { useDiary } from '../diary/diary-context.ts';
import { diaryPaths } from '../diary/diary-paths.ts';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { useCanImport } from './can-import.ts';

export function ImportGate({ children }: { children: ReactNode }) {
  const { canWrite } = useDiary();
  const canImport = useCanImport();
  if (canImport === undefined) return <CardsSkeleton />;
  if (canImport) return children;
  return (
    <EmptyState
      title="Импорт недоступен"
      action={<ButtonLink href={diaryPaths.dashboard}>К дневнику здоровья</ButtonLink>}
    >
      {canWrite
        ? 'В вашей клинике измерения пока добавляют вручную или с прибора.'
        : 'Загружать файлы может только владелец дневника.'}
    </EmptyState>
  );
}
