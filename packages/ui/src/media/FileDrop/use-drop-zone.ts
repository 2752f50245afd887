import { useEffect, useRef } from 'react';
import { useDrop } from 'react-aria';

/** Files dropped on the zone, or pasted while the focus is inside it. */
export function useDropZone(isDisabled: boolean | undefined, onFiles: (files: File[], folderNames: string[]) => void) {
  const ref = useRef<HTMLDivElement>(null);
  const { dropProps, isDropTarget } = useDrop({
    ref,
    isDisabled,
    onDrop: ({ items }) => {
      const folderNames = items.filter((item) => item.kind === 'directory').map(({ name }) => name);
      const reading = items.filter((item) => item.kind === 'file').map((item) => item.getFile());
      void Promise.all(reading).then((files) => onFiles(files, folderNames));
    },
  });

  // On the document, because browsers do not send a paste to a focused button.
  useEffect(() => {
    const paste = ({ clipboardData }: ClipboardEvent) => {
      // Text copied from an office program comes with a picture of itself.
      if (clipboardData?.types.includes('text/html') && clipboardData.getData('text/plain')) return;
      if (!isDisabled && clipboardData?.files.length && ref.current?.contains(document.activeElement))
        onFiles([...clipboardData.files], []);
    };
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  }, [isDisabled, onFiles]);

  return { ...dropProps, ref, 'data-drop-target': isDropTarget || undefined };
}
