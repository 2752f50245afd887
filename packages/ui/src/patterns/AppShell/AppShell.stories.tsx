import type { Meta, StoryObj } from '@storybook/react-vite';
import { RouterProvider } from 'react-aria-components';
import { useState } from 'react';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { ButtonLink } from '../../actions/ButtonLink/ButtonLink.tsx';
import { Banner } from '../../display/Banner/Banner.tsx';
import { Tabs } from '../../display/Tabs/Tabs.tsx';
import { ViewToggle } from '../../display/ViewToggle/ViewToggle.tsx';
import { IconAdd, IconInbox } from '../../foundations/Icon/glyphs.ts';
import { ON_PHONE, SHELL, WHOLE_PAGE } from '../cabinet.fixtures.ts';
import { CONSULTATIONS } from '../DataTable/DataTable.fixtures.tsx';
import { DataTable } from '../DataTable/DataTable.tsx';
import { EmptyState } from '../EmptyState/EmptyState.tsx';
import { Page } from '../Page/Page.tsx';
import { AppShell } from './AppShell.tsx';

function Consultations() {
  const [tab, setTab] = useState('all');
  const [view, setView] = useState<'list' | 'tiles'>('list');
  const rows = CONSULTATIONS.rows.filter(({ status }) => tab === 'all' || status === 'active' || status === 'new');
  return (
    <Page
      title="Консультации"
      action={
        <ButtonLink href="/tasks/get" icon={IconAdd}>
          Получить консультацию
        </ButtonLink>
      }
    >
      <Tabs
        label="Какие показать"
        items={[
          { id: 'all', label: 'Все' },
          { id: 'active', label: 'Активные', badge: 2 },
        ]}
        value={tab}
        onChange={setTab}
        tools={<ViewToggle value={view} onChange={setView} />}
      >
        <DataTable {...CONSULTATIONS} rows={rows} view={view} />
      </Tabs>
    </Page>
  );
}

const meta = {
  title: 'Patterns/AppShell',
  component: AppShell,
  args: { ...SHELL, onSignOut: fn(), children: <Consultations /> },
  parameters: {
    ...WHOLE_PAGE,
    guide: {
      use: 'Wraps every signed-in page. From 992 px it shows a sidebar; below that, a tab bar with the first three items and «Ещё». Links go through the router given to UiProvider.',
      keyboard: { Tab: 'Goes from the skip link through the menu to the page.', Escape: 'Closes the «Ещё» sheet.' },
      accessibility: [
        'The first stop is a skip link to the content.',
        'The current section has `aria-current`, a fill and a heavier label.',
        '«Ещё» adds up the unread counts of the sections that it hides.',
        'On a very short screen, as at 400% zoom, the bars stop sticking.',
      ],
    },
  },
} satisfies Meta<typeof AppShell>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Desktop: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Выйти' }));
    await expect(args.onSignOut).toHaveBeenCalledOnce();
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveAccessibleName('Консультации Новых: 2');
    await expect(canvas.getByRole('link', { name: /8 800/ })).toHaveAttribute('href', 'tel:88000000000');
  },
};

export const SkipLink: Story = {
  play: async ({ canvas, userEvent }) => {
    canvas.getByRole('link', { name: 'Перейти к содержимому' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('main')).toHaveFocus();
  },
};

export const MoreSheetOnAPhone: Story = {
  globals: ON_PHONE,
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Ещё Новых: 1' }));
    const sheet = within(await screen.findByRole('dialog', { name: 'Ещё' }));
    await expect(sheet.getByRole('link', { name: 'Профиль' })).toHaveAttribute('href', '/profile');
    await expect(sheet.getByRole('button', { name: 'Выйти' })).toBeEnabled();
  },
};

export const NewPageTakesTheFocus: Story = {
  globals: ON_PHONE,
  render: function Routed(args) {
    const [href, setHref] = useState('/tasks');
    const items = args.items.map((item) => ({ ...item, isCurrent: item.href === href }));
    return (
      <RouterProvider navigate={setHref}>
        <AppShell {...args} items={items}>
          <Page key={href} title={items.find((item) => item.isCurrent)?.label ?? ''}>
            <EmptyState title="Здесь пока пусто" />
          </Page>
        </AppShell>
      </RouterProvider>
    );
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('link', { name: 'Карты' }));
    await waitFor(() => expect(canvas.getByRole('heading', { name: 'Карты' })).toHaveFocus());
    await userEvent.click(canvas.getByRole('button', { name: /Ещё/ }));
    await userEvent.click(await screen.findByRole('link', { name: 'Профиль' }));
    await waitFor(() => expect(canvas.getByRole('heading', { name: 'Профиль' })).toHaveFocus());
    await expect(document.title).toBe('Профиль — Личный кабинет');
  },
};

export const StaffDeskOffline: Story = {
  args: {
    brand: 'Кабинет врача',
    items: [{ label: 'Обращения', href: '/desk', icon: IconInbox, isCurrent: true, badge: 14 }],
    person: { name: 'Елена Орлова', detail: 'Терапевт' },
    support: undefined,
    notice: <Banner tone="warning">Нет связи. Показываем то, что успели загрузить.</Banner>,
  },
};

export const AllStates: Story = { tags: ['visual'] };
