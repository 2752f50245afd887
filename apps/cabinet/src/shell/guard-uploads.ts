import type { Uploads } from '@medcabinet/domain';

/** Has the browser ask before the tab closes on an upload, which may have taken many minutes. */
export function guardUploads(uploads: Uploads<File>): void {
  const askBeforeClosing = (event: Event) => event.preventDefault();
  uploads.subscribe(() => {
    const isSending = uploads.get().some(({ upload }) => upload?.status === 'uploading');
    if (isSending) window.addEventListener('beforeunload', askBeforeClosing);
    else window.removeEventListener('beforeunload', askBeforeClosing);
  });
}
