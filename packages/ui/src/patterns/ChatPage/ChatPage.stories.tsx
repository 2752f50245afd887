import { FILE_RULES } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { ButtonLink } from '../../actions/ButtonLink/ButtonLink.tsx';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Banner } from '../../display/Banner/Banner.tsx';
import { DescriptionList } from '../../display/DescriptionList/DescriptionList.tsx';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { IconPhone } from '../../foundations/Icon/glyphs.ts';
import { AppShell } from '../AppShell/AppShell.tsx';
import { CONSULTATION_DETAILS, ON_PHONE, SHELL, TODAY, WHOLE_PAGE } from '../cabinet.fixtures.ts';
import { ChatComposer } from '../ChatComposer/ChatComposer.tsx';
import { CONVERSATION } from '../ChatLog/ChatLog.fixtures.tsx';
import { ChatLog } from '../ChatLog/ChatLog.tsx';
import { ChatPage } from './ChatPage.tsx';

const meta = {
  title: 'Patterns/ChatPage',
  component: ChatPage,
  args: {
    title: 'Елена Орлова',
    subtitle: 'Терапевт · № 1042',
    back: { href: '/tasks', label: 'К консультациям' },
    avatar: { name: 'Елена Орлова' },
    status: <StatusChip tone="progress">В работе</StatusChip>,
    detailsTitle: 'О консультации',
    details: <DescriptionList items={CONSULTATION_DETAILS} />,
    bottom: (
      <ChatComposer
        value=""
        onChange={fn()}
        onSend={fn()}
        attach={{ rules: FILE_RULES.attachment, files: [], onAdd: fn(), onRemove: fn(), onRetry: fn() }}
      />
    ),
    children: <ChatLog messages={CONVERSATION} today={TODAY} />,
  },
  decorators: [
    (Story) => (
      <AppShell {...SHELL} onSignOut={fn()}>
        <Story />
      </AppShell>
    ),
  ],
  parameters: {
    ...WHOLE_PAGE,
    guide: {
      use: 'A conversation inside the AppShell. It fills the screen and hides the tab bar, so give it a `back`. Add `interactive-widget=resizes-content` to the viewport meta tag to keep the header in view above an Android keyboard.',
      keyboard: {
        Tab: 'Goes through the header, the details, the log and the composer.',
        'Enter, Space': 'Opens or closes the details.',
      },
      accessibility: [
        'The title is the h1, names the browser tab and takes the focus after navigation.',
        'A change of status is announced.',
        'The details exist once, as a column or as a block behind a button with `aria-expanded`.',
      ],
    },
  },
} satisfies Meta<typeof ChatPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const DetailsOnAPhone: Story = {
  globals: ON_PHONE,
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getByText('Консультация терапевта')).not.toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'О консультации' }));
    await expect(canvas.getByRole('region', { name: 'О консультации' })).toBeVisible();
    await expect(document.documentElement.scrollHeight).toBe(window.innerHeight);
  },
};

export const DetailsFolded: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Свернуть сведения' }));
    await expect(canvas.getByText('Консультация терапевта')).not.toBeVisible();
    await expect(canvas.getByRole('button', { name: 'Развернуть сведения' })).toHaveFocus();
  },
};

export const Closed: Story = {
  args: {
    status: <StatusChip tone="good">Завершена</StatusChip>,
    bottom: (
      <Banner
        tone="neutral"
        action={
          <ButtonLink href="/tasks/get" size="compact">
            Записаться снова
          </ButtonLink>
        }
      >
        Консультация завершена, писать в чат больше нельзя.
      </Banner>
    ),
  },
};

export const LongName: Story = {
  args: {
    title: 'Александра Константинопольская-Преображенская',
    subtitle: 'Врач-оториноларинголог · № 1042',
    status: <StatusChip tone="warning">Ожидает оплаты</StatusChip>,
    action: <IconButton icon={IconPhone} label="Позвонить" />,
  },
};

export const AllStates: Story = { tags: ['visual'] };
