import { FILE_RULES, uploadedAmong, uploadsProblem, type Uploads } from '@medcabinet/domain';
import { useSyncExternalStore } from 'react';

/** Watches files on their way to the server. Spread `field` on a FileDrop, or give it to a ChatComposer. */
export function useUploads({ get, subscribe, add, remove, retry }: Uploads<File>) {
  const files = useSyncExternalStore(subscribe, get, get);
  return {
    field: { rules: FILE_RULES.attachment, files, onAdd: add, onRemove: remove, onRetry: retry },
    uploaded: uploadedAmong(files),
    /** Why the form cannot be sent yet. */
    problem: uploadsProblem(files),
  };
}
