import { ECG_SHEET } from '@medcabinet/domain';
import { useState } from 'react';
import { clamp } from '../widget/geometry.ts';
import { leadInOf, type EcgRecord } from './ecg-record.ts';

/** The part of the paper on screen. Positions are in samples, so they hold when the speed changes. */
export interface EcgView {
  from: number;
  length: number;
  columns: number;
  zoom: number;
  canZoomIn: boolean;
  canZoomOut: boolean;
  /** Where a sample stands across the view, from 0 to 1. */
  shareOf: (sample: number) => number;
  samplesPerPixel: number;
  panBy: (samples: number) => void;
  centreOn: (sample: number) => void;
  /** Pans just far enough to show the sample. */
  reveal: (sample: number) => void;
  zoomBy: (step: -1 | 1) => void;
}

const ZOOMS = [0.5, 1, 1.5, 2, 3, 4];
/** A wider container shows more of the record rather than ever larger boxes. */
const LARGEST_BOX_PX = 10;

export function useEcgView({ samples, paper }: EcgRecord, widthPx: number): EcgView {
  const [zoom, setZoom] = useState(1);
  const [wanted, setWanted] = useState(-Infinity);
  const sheetColumns = paper.scale ? Math.max(ECG_SHEET.columns, widthPx / LARGEST_BOX_PX) : ECG_SHEET.columns;
  const columns = sheetColumns / zoom;
  const length = columns * paper.samplesPerBox;
  const within = (start: number) => clamp(start, -leadInOf(paper) * paper.samplesPerBox, samples.length - 1 - length);
  const from = within(wanted);
  const zoomAfter = (step: number) => ZOOMS[ZOOMS.indexOf(zoom) + step];
  return {
    from,
    length,
    columns,
    zoom,
    canZoomIn: zoomAfter(1) !== undefined,
    canZoomOut: zoomAfter(-1) !== undefined,
    shareOf: (sample) => (sample - from) / length,
    samplesPerPixel: length / widthPx,
    panBy: (distance) => setWanted((start) => within(within(start) + distance)),
    centreOn: (sample) => setWanted(sample - length / 2),
    reveal: (sample) => setWanted(clamp(from, sample - length * 0.95, sample - length * 0.05)),
    zoomBy: (step) => {
      const next = zoomAfter(step) ?? zoom;
      setZoom(next);
      setWanted(from + (length - (length * zoom) / next) / 2);
    },
  };
}
