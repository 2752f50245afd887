import 'react-easy-crop/react-easy-crop.css';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ZoomIn, ZoomOut } from 'lucide-react';
import { useState } from 'react';
import Cropper, { type Area, type Point } from 'react-easy-crop';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Slider } from '../Slider/Slider.tsx';
import * as styles from './ImageCropper.css.ts';

const ZOOM = { min: 1, max: 4, step: 0.05, buttonStep: 0.25 };
const MOVE_PIXELS = 12;
const NO_SIZE = { width: 0, height: 0 };

/** Dragging is hard with a tremor, so every move also has a button. */
const MOVES = [
  { icon: ArrowLeft, label: 'Сдвинуть фото влево', x: -1, y: 0 },
  { icon: ArrowUp, label: 'Сдвинуть фото вверх', x: 0, y: -1 },
  { icon: ArrowDown, label: 'Сдвинуть фото вниз', x: 0, y: 1 },
  { icon: ArrowRight, label: 'Сдвинуть фото вправо', x: 1, y: 0 },
];

const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

interface CropControlsProps {
  src: string;
  shape: 'round' | 'square';
  /** In the picture's own pixels. */
  onAreaChange: (area: Area) => void;
}

export function CropControls({ src, shape, onAreaChange }: CropControlsProps) {
  const [offset, setOffset] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(ZOOM.min);
  const [pictureSize, setPictureSize] = useState(NO_SIZE);
  const [frameSize, setFrameSize] = useState(NO_SIZE);
  const zoomBy = (change: number) => setZoom(clamp(zoom + change, ZOOM.min, ZOOM.max));

  function move(direction: Point) {
    const along = (axis: keyof Point, side: 'width' | 'height') => {
      const slack = (pictureSize[side] * zoom - frameSize[side]) / 2;
      return clamp(offset[axis] + direction[axis] * MOVE_PIXELS, -slack, slack);
    };
    setOffset({ x: along('x', 'width'), y: along('y', 'height') });
  }

  return (
    <Stack gap={2}>
      <div className={styles.stage}>
        <Cropper
          image={src}
          aspect={1}
          crop={offset}
          zoom={zoom}
          maxZoom={ZOOM.max}
          cropShape={shape === 'round' ? 'round' : 'rect'}
          showGrid={false}
          keyboardStep={MOVE_PIXELS}
          classes={{ containerClassName: styles.backdrop, cropAreaClassName: styles.frame }}
          // `application` has a screen reader pass the arrow keys on.
          cropperProps={{ role: 'application', 'aria-label': 'Кадр. Сдвигайте фото стрелками' }}
          disableAutomaticStylesInjection
          setMediaSize={setPictureSize}
          setCropSize={setFrameSize}
          onCropChange={setOffset}
          onZoomChange={setZoom}
          onCropAreaChange={(_percentages, pixels) => onAreaChange(pixels)}
        />
      </div>
      <Inline wrap={false}>
        <IconButton icon={ZoomOut} label="Уменьшить" onPress={() => zoomBy(-ZOOM.buttonStep)} />
        <Slider
          label="Масштаб"
          value={zoom}
          minValue={ZOOM.min}
          maxValue={ZOOM.max}
          step={ZOOM.step}
          formatOptions={{ style: 'percent' }}
          onChange={setZoom}
        />
        <IconButton icon={ZoomIn} label="Увеличить" onPress={() => zoomBy(ZOOM.buttonStep)} />
      </Inline>
      <Inline justify="center">
        {MOVES.map(({ icon, label, ...direction }) => (
          <IconButton key={label} icon={icon} label={label} onPress={() => move(direction)} />
        ))}
      </Inline>
    </Stack>
  );
}
