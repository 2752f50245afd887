import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';

/** Not for an observer, and not on a plain back end. Undefined until that is known. */
export function useCanImport(): boolean | undefined {
  const client = useClient();
  const { canWrite } = useDiary();
  const isSupported = useQuery({ queryKey: ['capability', 'imports'], queryFn: () => client.supports('imports') }).data;
  return canWrite && isSupported;
}
