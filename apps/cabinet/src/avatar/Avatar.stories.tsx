import { answer, calls, dropConnection, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import { Card, Page } from '@medcabinet/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { ScreenFrame, screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { AvatarEditor } from './AvatarEditor.tsx';

const DRAWING =
  '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="800" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="#c9d8ee"/><circle cx="4" cy="8" r="3" fill="#fff"/><circle cx="4" cy="3.2" r="1.6" fill="#d9a583"/></svg>';
const PHOTO = `data:image/svg+xml,${encodeURIComponent(DRAWING)}`;
const withPhoto = answer(calls.profile, { ...sample.patient, avatar_path: PHOTO });

export default {
  title: 'Screens/Profile photo',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/profile/edit' },
  render: (scene) => (
    <ScreenFrame {...scene}>
      <Page title="Фото" width="narrow">
        <Card>
          <AvatarEditor />
        </Card>
      </Page>
    </ScreenFrame>
  ),
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));

async function choose(file = new File([DRAWING], 'фото.png', { type: 'image/svg+xml' })) {
  await press('Добавить фото');
  const input = (await screen.findByRole('dialog')).querySelector('input');
  if (input) await userEvent.upload(input, file, { applyAccept: false });
}

async function chooseAndSave() {
  await choose();
  const save = await screen.findByRole('button', { name: 'Сохранить' });
  await waitFor(() => expect(save).not.toHaveAttribute('aria-disabled'));
  await waitFor(() => expect(save).toBeEnabled());
  await userEvent.click(save);
}

const saving = (reply: NonNullable<Scene['replies']>[number], outcome: RegExp): Story => ({
  args: { replies: [reply] },
  play: async () => {
    await chooseAndSave();
    await screen.findByText(outcome);
  },
});

export const WithPhoto: Story = { args: { replies: [withPhoto] }, play: shows('Удалить фото') };

export const Saved = saving(answer(calls.sendAvatar, {}), /Фото сохранено/);

export const Uploading: Story = { args: { replies: [neverAnswer(calls.sendAvatar)] }, play: chooseAndSave };

export const ConnectionLost = saving(dropConnection(calls.sendAvatar), /Не удалось связаться с сервером/);

export const RefusedByTheServer = saving(
  refuse(calls.sendAvatar, 422, { errors: { avatar: ['Не удалось открыть фото: файл повреждён.'] } }),
  /файл повреждён/,
);

export const TooLarge: Story = {
  play: async () => {
    await choose(new File([new Uint8Array(6 * 2 ** 20)], 'отпуск.jpg'));
    await screen.findByText(/«отпуск.jpg» не загружен. Максимальный размер\s— 5\sМБ/);
  },
};

export const Removed: Story = {
  args: { replies: [withPhoto, answer(calls.sendAvatar, {})] },
  play: async () => {
    await press('Удалить фото');
    await press('Удалить');
    await screen.findByText('Фото удалено');
    await waitFor(() => expect(screen.getByRole('button', { name: 'Изменить фото' })).toHaveFocus());
  },
};

/** On a device whose clock runs ahead, every new link looks expired too. */
const profileRead = fn();
const staleProfile = answer(calls.profile, () => {
  profileRead();
  return { ...sample.patient, avatar_path: `data:,?expired=${profileRead.mock.calls.length}` };
});

export const ExpiredLinkIsRenewedOnce: Story = {
  args: { replies: [staleProfile] },
  beforeEach: () => void profileRead.mockClear(),
  play: async () => {
    await waitFor(() => expect(profileRead).toHaveBeenCalledTimes(2));
    await press('Изменить фото');
    await screen.findByRole('dialog');
    await expect(profileRead).toHaveBeenCalledTimes(2);
  },
};
