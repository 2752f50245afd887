import Elk from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import type { Flow } from '../model/flow.ts';
import { layOut, type Layout } from './layout.ts';
import { TITLE } from './metrics.ts';

async function layOutInWorker(flow: Flow): Promise<Layout> {
  const elk = new Elk({ workerUrl });
  const { fontFamily } = getComputedStyle(document.body);
  await document.fonts.load(`1em ${fontFamily}`, 'Aя');
  const pen = document.createElement('canvas').getContext('2d');
  if (!pen) throw new Error('The browser cannot measure text');

  const measure = (text: string, size: number) => {
    pen.font = `${size === TITLE.size ? 600 : 400} ${size}px ${fontFamily}`;
    return Math.ceil(pen.measureText(text).width) + 4;
  };
  return layOut(flow, elk, measure).finally(() => elk.terminateWorker());
}

const layouts = new WeakMap<Flow, Promise<Layout>>();

export function layoutOf(flow: Flow): Promise<Layout> {
  const layout = layouts.get(flow) ?? layOutInWorker(flow);
  layouts.set(flow, layout);
  return layout;
}
