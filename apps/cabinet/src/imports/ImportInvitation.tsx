import { Link, Text } from '@medcabinet/ui';
import { diaryPaths } from '../diary/diary-paths.ts';
import { useCanImport } from './can-import.ts';

/** For a place that has no readings yet. */
export function ImportInvitation({ align }: { align?: 'center' }) {
  return (
    useCanImport() && (
      <Text tone="muted" align={align}>
        Уже ведёте записи в таблице или в телефоне? <Link href={diaryPaths.imports}>Перенесите их из файла</Link>
      </Text>
    )
  );
}
