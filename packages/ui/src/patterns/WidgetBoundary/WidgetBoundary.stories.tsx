import type { Meta, StoryObj } from '@storybook/react-vite';
import { HeartPulse } from 'lucide-react';
import { expect, fn, spyOn } from 'storybook/test';
import { MetricTile } from '../../health/MetricTile/MetricTile.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { ChatLog } from '../ChatLog/ChatLog.tsx';
import type { ChatMessage } from '../ChatLog/chat-message.ts';
import { WidgetBoundary, type WidgetBoundaryProps } from './WidgetBoundary.tsx';

const TODAY = '2027-03-10';
const NOON = Date.parse(`${TODAY}T12:00+03:00`);

const isBroken = fn(() => true);

function Tile({ name, mayBreak }: { name: string; mayBreak?: boolean }) {
  if (mayBreak && isBroken()) throw new Error('A fault in one widget');
  return (
    <MetricTile
      name={name}
      icon={HeartPulse}
      href="#"
      today={TODAY}
      reading={{ amount: { value: 68 }, takenAt: NOON }}
    />
  );
}

const meta = {
  title: 'Patterns/WidgetBoundary',
  component: WidgetBoundary,
  args: { name: '«Пульс в покое»', children: <Tile name="Пульс в покое" mayBreak /> },
  beforeEach() {
    isBroken.mockReturnValue(true);
    // React reports every error that a boundary has caught.
    const report = spyOn(console, 'error').mockImplementation(() => {});
    return () => report.mockRestore();
  },
  parameters: {
    guide: {
      use: 'Around a tile, a chart or anything else that draws outside data, so that its crash spares the page. ChatLog has one around each message.',
      keyboard: { 'Enter, Space': 'Draws the widget again.' },
      accessibility: [
        'The line is a status, and its button names the widget.',
        'It adds no element while the widget works.',
      ],
    },
  },
} satisfies Meta<WidgetBoundaryProps>;

export default meta;
type Story = StoryObj<WidgetBoundaryProps>;

export const OneTileCrashes: Story = {
  render: (args) => (
    <Grid>
      <Tile name="Пульс" />
      <WidgetBoundary {...args} />
    </Grid>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('status')).toHaveTextContent('Не удалось показать «Пульс в покое»');
    await expect(canvas.getByRole('link', { name: /Пульс/ })).toBeVisible();
  },
};

export const DrawnAgain: Story = {
  play: async ({ canvas, userEvent }) => {
    isBroken.mockReturnValue(false);
    await userEvent.click(canvas.getByRole('button', { name: /Повторить/ }));
    await expect(canvas.getByRole('link', { name: /Пульс в покое/ })).toBeVisible();
  },
};

const said = (text: string): ChatMessage => ({ id: text, side: 'other', kind: 'person', text, sentAt: NOON });

export const OneMessageCrashes: Story = {
  render: ({ children }) => (
    <ChatLog
      today={TODAY}
      messages={[said('Здравствуйте'), { ...said('Оцените'), extra: children }, said('Как самочувствие?')]}
    />
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('log')).toHaveTextContent(
      /Здравствуйте.*Не удалось показать сообщение.*Как самочувствие/,
    );
  },
};
