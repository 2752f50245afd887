import { useEffect, useState } from 'react';

interface Opened {
  file: Blob;
  picture: HTMLImageElement | 'unreadable';
}

/** The decoded picture, already turned the way the camera was held. */
export function usePicture(file: Blob): Opened['picture'] | 'opening' {
  const [opened, setOpened] = useState<Opened>();

  useEffect(() => {
    const image = new Image();
    const listening = new AbortController();
    const { signal } = listening;
    image.addEventListener('load', () => setOpened({ file, picture: image }), { signal });
    image.addEventListener('error', () => setOpened({ file, picture: 'unreadable' }), { signal });
    image.src = URL.createObjectURL(file);
    return () => {
      listening.abort();
      URL.revokeObjectURL(image.src);
    };
  }, [file]);

  return opened?.file === file ? opened.picture : 'opening';
}
