import type { ElkNode } from 'elkjs/lib/elk-api.js';
import type { Arrow, Box, Caption } from './diagram.ts';
import { CAPTION, ICON_WIDTH, LABEL_PADDING, PADDING, TITLE } from './metrics.ts';

export type Measure = (text: string, size: number) => number;

const MARGIN = 16;

/** ELK does not hand these down, so every box that holds others repeats them. */
const SPACING = {
  'elk.spacing.nodeNode': '20',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '10',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '8',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

const padding = (top: number) => `[top=${top},left=${MARGIN},bottom=${MARGIN},right=${MARGIN}]`;

/** A long caption breaks before its guard. */
export const linesOf = ({ text }: Caption) => (text.length > 22 ? text.split(/ (?=\[)/) : [text]);

function nodeOf(box: Box, measure: Measure): ElkNode {
  const lines = [...(box.service ? [box.service] : []), ...box.inner.map(({ text }) => text)];
  const titleWidth = measure(box.title, TITLE.size) + (box.isInitial || box.isFinal ? ICON_WIDTH : 0);
  const width = Math.max(titleWidth, ...lines.map((line) => measure(line, CAPTION.size) + ICON_WIDTH)) + 2 * PADDING.x;
  const height = TITLE.line + lines.length * CAPTION.line + 2 * PADDING.y;
  if (box.children.length === 0) return { id: box.key, width: Math.max(width, 96), height };

  const children = box.children.map((child) => nodeOf(child, measure));
  // ELK's minimum size is unreliable for a box that holds others, so the room for its heading is made with padding.
  const spare = Math.max(0, width - 2 * MARGIN - Math.max(...children.map((child) => child.width ?? width)));
  const room = `[top=${height + 4},left=${MARGIN + spare},bottom=${MARGIN},right=${MARGIN}]`;
  return { id: box.key, children, layoutOptions: { ...SPACING, 'elk.padding': room } };
}

export function elkGraphOf(boxes: Box[], arrows: Arrow[], measure: Measure): ElkNode {
  return {
    id: '#root',
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
      'elk.padding': padding(MARGIN),
    },
    children: boxes.map((box) => nodeOf(box, measure)),
    edges: arrows.map(({ from, to, captions, isReturn }, index) => {
      const lines = captions.flatMap(linesOf);
      const label = {
        text: lines.join(' '),
        width: Math.max(...lines.map((line) => measure(line, CAPTION.size))) + 2 * LABEL_PADDING,
        height: lines.length * CAPTION.line + 2,
        layoutOptions: { 'elk.edgeLabels.inline': 'true' },
      };
      // Laid out backwards, so that the states run down the page in the order in which the machine tells them.
      const [upper, lower] = isReturn ? [to, from] : [from, to];
      return { id: `#${index}`, sources: [upper], targets: [lower], labels: [label] };
    }),
  };
}
