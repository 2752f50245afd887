import { fileExtension } from '@medcabinet/domain';
import { useState } from 'react';
import type { Area } from 'react-easy-crop';
import { Button } from '../../actions/Button/Button.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Problem } from '../Problem/Problem.tsx';
import { CropControls } from './CropControls.tsx';
import { cutSquare } from './cut-square.ts';
import * as styles from './ImageCropper.css.ts';
import { usePicture } from './use-picture.ts';

const MAX_SIDE = 512;

const UNREADABLE_HEIC =
  'Этот браузер не открывает фото в формате HEIC. Сохраните его как JPEG или сделайте снимок экрана и выберите его.';
const UNREADABLE = 'Не удалось открыть фото: файл повреждён или это не изображение. Выберите файл JPEG, PNG или WebP.';
const NOT_CUT = 'Не удалось обрезать фото: устройству не хватило памяти. Выберите фото поменьше.';

export interface ImageCropperProps {
  /** The picture as it was chosen. */
  file: Blob;
  /** Gets a square JPEG with no metadata, at most 512 px a side and never enlarged. */
  onCrop: (square: Blob) => void;
  /** Goes back to choosing a picture. */
  onChooseAnother: () => void;
  /** The frame on screen. The result is square either way. */
  shape?: 'round' | 'square';
  /** While the result is being uploaded. */
  isPending?: boolean;
  /** Why the upload failed. The framing is kept for another try. */
  error?: string;
}

function isHeic(file: Blob): boolean {
  return /hei[cf]$/.test(file.type || (file instanceof File ? fileExtension(file.name) : ''));
}

/** Frames a square in a picture and hands it over scaled down. */
export function ImageCropper(props: ImageCropperProps) {
  const { file, onCrop, onChooseAnother, shape = 'round', isPending } = props;
  const picture = usePicture(file);
  const [area, setArea] = useState<Area>();
  const [uncutFile, setUncutFile] = useState<Blob>();
  const isOpen = typeof picture === 'object';
  const error = uncutFile === file ? NOT_CUT : props.error;

  async function save() {
    if (!isOpen || !area) return;
    const square = await cutSquare(picture, area, MAX_SIDE);
    setUncutFile(square ? undefined : file);
    if (square) onCrop(square);
  }

  return (
    <Stack>
      {picture === 'opening' && (
        <div className={styles.stage} aria-busy>
          <Text tone="muted" role="status">
            Открываем фото…
          </Text>
        </div>
      )}
      {picture === 'unreadable' && (
        <div className={styles.stage} role="alert">
          <Problem>{isHeic(file) ? UNREADABLE_HEIC : UNREADABLE}</Problem>
        </div>
      )}
      {isOpen && <CropControls src={picture.src} shape={shape} onAreaChange={setArea} />}
      {error && (
        <div role="alert">
          <Problem>{error}</Problem>
        </div>
      )}
      <Inline justify="end">
        <Button variant="secondary" isDisabled={isPending} onPress={onChooseAnother}>
          Другое фото
        </Button>
        {picture !== 'unreadable' && (
          <Button isDisabled={!isOpen || !area} isPending={isPending} onPress={() => void save()}>
            Сохранить
          </Button>
        )}
      </Inline>
    </Stack>
  );
}
