import type { ELK, ElkNode, ElkPoint, ElkShape } from 'elkjs/lib/elk-api.js';
import type { Flow } from '../model/flow.ts';
import { diagramOf, type Arrow, type Box } from './diagram.ts';
import { elkGraphOf, type Measure } from './elk-graph.ts';

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

export type PlacedBox = Box & { place: Rectangle };
export type PlacedArrow = Arrow & { points: ElkPoint[]; label: Rectangle };

export interface Layout {
  width: number;
  height: number;
  /** Each box comes before those that it holds. */
  boxes: PlacedBox[];
  arrows: PlacedArrow[];
}

const placeOf = ({ x = 0, y = 0, width = 0, height = 0 }: ElkShape = {}) => ({ left: x, top: y, width, height });

const placed = (boxes: Box[], parent?: ElkNode): PlacedBox[] =>
  boxes.flatMap((box) => {
    const node = parent?.children?.find(({ id }) => id === box.key);
    return [{ ...box, place: placeOf(node) }, ...placed(box.children, node)];
  });

export async function layOut(flow: Flow, elk: ELK, measure: Measure): Promise<Layout> {
  const { boxes, arrows } = diagramOf(flow);
  const graph: ElkNode = await elk.layout(elkGraphOf(boxes, arrows, measure));
  const { width, height } = placeOf(graph);
  return {
    width,
    height,
    boxes: placed(boxes, graph),
    arrows: arrows.map((arrow, index) => {
      const { sections = [], labels } = graph.edges?.[index] ?? {};
      const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
        startPoint,
        ...bendPoints,
        endPoint,
      ]);
      return { ...arrow, points: arrow.isReturn ? points.toReversed() : points, label: placeOf(labels?.[0]) };
    }),
  };
}
