import type { Meta, StoryObj } from '@storybook/react-vite';
import { typeScale, weight } from '../../theme/tokens.ts';
import { Text } from '../Text/Text.tsx';
import { Specimen } from './Specimen.fixtures.tsx';

const meta = {
  title: 'Foundations/Type',
  parameters: {
    guide: {
      use: 'One typeface, Onest Variable, served from the package. The number leads: a large value, then a quiet unit. Set text with Text and Heading.',
      accessibility: [
        'Body text is 1 rem and nothing is smaller than 0.8125 rem.',
        'Every size is in rem, so the browser’s setting and large text scale all of it.',
      ],
    },
  },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Scale: Story = {
  render: () => (
    <Specimen
      columns={['Step', 'Example']}
      rows={Object.entries(typeScale).map(([name, step]) => [
        `${name}, ${step.fontSize}`,
        <span key={name} style={step}>
          {name === 'display' ? '78' : 'Пульс'}
        </span>,
      ])}
    />
  ),
};

export const Weights: Story = {
  render: () => (
    <Specimen
      columns={['Weight', 'Example']}
      rows={Object.entries(weight).map(([name, fontWeight]) => [
        `${name}, ${fontWeight}`,
        <span key={name} style={{ fontWeight }}>
          Приём лекарств
        </span>,
      ])}
    />
  ),
};

export const LettersAndFigures: Story = {
  tags: ['visual'],
  render: () => (
    <Specimen
      columns={['Set', 'Example']}
      rows={[
        ['Russian', 'Ёё Жж Йй Щщ Ъъ Яя'],
        ['Kazakh', 'Әә Ғғ Ққ Ңң Өө Ұұ Үү Һһ Іі'],
        ['Latin and signs', 'HbA1c № ₽ °C ± «»'],
        [
          'Tabular figures',
          <Text key="figures" numeric multiline>
            {'111/71\n140/90'}
          </Text>,
        ],
      ]}
    />
  ),
};
