import type { Meta, StoryObj } from '@storybook/react-vite';
import { radius, size, space } from '../../theme/tokens.ts';
import * as styles from './specimen.css.ts';
import { Specimen } from './Specimen.fixtures.tsx';

const meta = {
  title: 'Foundations/Spacing',
  parameters: {
    guide: {
      use: 'Everything sits on a 4 px grid, and a layout’s `gap` counts its steps: 1 or 2 inside one thing, 4 between things, 6 or 8 between sections.',
      accessibility: [
        'Controls are 48 px high, and no touch target is under 44 px.',
        'Space is in pixels, so with large text the room goes to the letters.',
      ],
    },
  },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Steps: Story = {
  render: () => (
    <Specimen
      columns={['Prop', 'Size', 'Example']}
      rows={Object.entries(space).map(([step, width]) => [
        `gap={${step}}`,
        width,
        <div key={step} className={styles.bar} style={{ width }} />,
      ])}
    />
  ),
};

export const Radii: Story = {
  render: () => (
    <Specimen
      columns={['Radius', 'Size', 'Example']}
      rows={Object.entries(radius).map(([name, borderRadius]) => [
        name,
        borderRadius,
        <div key={name} className={styles.bar} style={{ borderRadius, width: space[12], height: space[12] }} />,
      ])}
    />
  ),
};

export const Targets: Story = {
  render: () => (
    <Specimen
      columns={['Target', 'Size', 'Example']}
      rows={Object.entries(size).map(([name, side]) => [
        name,
        side,
        <div key={name} className={styles.bar} style={{ width: side, height: side }} />,
      ])}
    />
  ),
};
