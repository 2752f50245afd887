import { formatAppointment } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { ButtonLink } from '../../actions/ButtonLink/ButtonLink.tsx';
import { Card } from '../../layout/Card/Card.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Heading } from '../Heading/Heading.tsx';
import { Text } from '../Text/Text.tsx';
import { useTimeZone } from './time-zone.ts';
import { UiProvider } from './UiProvider.tsx';

const APPOINTMENT = Date.parse('2027-03-10T18:00:00+03:00');

function Appointment() {
  return (
    <Card>
      <Heading level={2}>Консультация терапевта</Heading>
      <Text>{formatAppointment(APPOINTMENT, useTimeZone())}</Text>
      <Inline>
        <Button>Подтвердить</Button>
        <ButtonLink href="/booking" variant="secondary">
          Перенести
        </ButtonLink>
      </Inline>
    </Card>
  );
}

const meta = {
  title: 'Foundations/UiProvider',
  component: UiProvider,
  args: { children: <Appointment />, router: { navigate: fn() } },
  argTypes: { children: { control: false }, router: { control: false }, brandColor: { control: 'color' } },
  // The toolbar already wraps every story in a provider, so these stories set its values and add the rest.
  render: (args, { globals }) => <UiProvider {...globals} {...args} />,
  parameters: {
    // A provider styles the whole document, so on the docs page each story needs one of its own.
    docs: { story: { inline: false, height: '240px' } },
    guide: {
      use: 'Once, at the root of the app. It sets the Russian locale, the theme, the text size, the brand colour and the time zone, and hands links to your router.',
      accessibility: [
        'The theme follows the device unless one is chosen, and forced colours override both.',
        'Large text is 125 % of the browser’s own setting.',
        'No brand colour can bring text under 5.4:1.',
        'It does not set the page’s language: put `lang="ru"` on `<html>`.',
      ],
    },
  },
} satisfies Meta<typeof UiProvider>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithARouter: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('link'));
    await expect(args.router?.navigate).toHaveBeenCalledWith('/booking', undefined);
  },
};

export const Dark: Story = {
  globals: { theme: 'dark' },
  play: async () => {
    await expect(document.body).toHaveStyle({ backgroundColor: '#0D1514' });
  },
};

export const LargeTextOnASmallPhone: Story = {
  globals: { textSize: 'large', viewport: { value: 'smallPhone' } },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('button')).toHaveStyle({ fontSize: '20px' });
    await expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(innerWidth);
  },
};

export const InVladivostok: Story = {
  globals: { timeZone: 'Asia/Vladivostok' },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('11 марта, 01:00 по вашему времени (10 марта, 18:00 МСК)')).toBeVisible();
  },
};

export const BrandColour: Story = {
  args: { brandColor: '#1d4ed8' },
  globals: { theme: 'light' },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('button')).toHaveStyle({ backgroundColor: '#1d4ed8' });
  },
};

export const BrandColourTooPaleToRead: Story = {
  tags: ['visual'],
  args: { brandColor: '#ff9ecb' },
};
