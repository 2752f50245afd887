import { Link, Text } from '@medcabinet/ui';
import { useDiary } from '../diary/diary-context.ts';
import { diaryPaths } from '../diary/diary-paths.ts';
import { useSupports } from '../shell/supports.ts';

/** For a place that has no readings yet. */
export function ImportInvitation({ align }: { align?: 'center' }) {
  const { canWrite } = useDiary();
  if (!useSupports('imports') || !canWrite) return null;
  return (
    <Text tone="muted" align={align}>
      Уже ведёте записи в таблице или в телефоне? <Link href={diaryPaths.imports}>Перенесите их из файла</Link>
    </Text>
  );
}
