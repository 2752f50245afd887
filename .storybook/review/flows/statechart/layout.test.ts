import Elk from 'elkjs/lib/elk.bundled.js';
import { beforeAll, describe, expect, it } from 'vitest';
import { flows } from '../entries/index.ts';
import { explore } from '../model/explore.ts';
import { layOut } from './layout.ts';

const overlap = (a, b) =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

const around = ({ x, y }) => ({ left: x - 1, top: y - 1, width: 2, height: 2 });

describe.each(flows)('the chart of the $id flow', (flow) => {
  let chart;
  beforeAll(async () => {
    chart = await layOut(flow, new Elk(), (text, size) => text.length * size * 0.55);
  });

  it('has a box to click for every state that a patient can see', () => {
    const screens = chart.boxes.filter(({ kind }) => kind === 'screen').map(({ key }) => key);
    expect(screens.toSorted()).toEqual(Object.keys(flow.looks).toSorted());
  });

  it('has something to mark after every step that changes the state', () => {
    const captions = [
      ...chart.arrows.flatMap(({ captions }) => captions),
      ...chart.boxes.flatMap(({ inner }) => inner),
    ];
    const drawn = new Set(captions.map(({ transition }) => transition));
    const changes = explore(flow).edges.filter(({ from, to }) => from !== to);
    expect(changes.filter(({ transitions }) => !transitions.some((id) => drawn.has(id)))).toEqual([]);
  });

  it('leads each arrow from its state to its state', () => {
    const placeOf = (key) => chart.boxes.find((box) => box.key === key).place;
    const joins = ({ from, to, points }) =>
      overlap(around(points[0]), placeOf(from)) && overlap(around(points.at(-1)), placeOf(to));
    expect(chart.arrows.filter((arrow) => !joins(arrow))).toEqual([]);
  });

  it('puts no label or state over another', () => {
    const leaves = chart.boxes.filter(({ children }) => children.length === 0);
    const places = [...leaves.map(({ place }) => place), ...chart.arrows.map(({ label }) => label)];
    expect(places.filter((a) => places.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  });
});
