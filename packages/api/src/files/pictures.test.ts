import { expect, test } from 'vitest';
import { toCard } from '../cards/wire.ts';
import { defaultConfig } from '../config/defaults.ts';
import { cardsSample, sample } from '../fixtures/index.ts';
import { toCategories } from '../nostradamus/wire.ts';
import { toProfile } from '../profile/wire.ts';
import { toListedSpecialist } from '../specialists/wire.ts';
import { toPictureLink } from './wire.ts';

const origins = { account: 'https://account.example', crm: 'https://crm.example' };
const config = { ...defaultConfig, origins };

test.each([
  ['https://cdn.example/a.png', 'https://cdn.example/a.png'],
  ['data:image/png,a', 'data:image/png,a'],
  ['logo', undefined],
  ['', undefined],
  [null, undefined],
])('the picture %j is drawn from %j', (link, expected) => {
  expect(toPictureLink(link, origins.crm)).toBe(expected);
});

test('a picture given as a path is asked of the API that sent it, and not of the host of the cabinet', () => {
  const photo = { avatar_path: '/a.jpg', avatar_thumb: '/b.jpg' };
  expect(toProfile({ ...sample.patient, ...photo }, config).avatar).toMatchObject({
    url: 'https://account.example/a.jpg',
    thumbUrl: 'https://account.example/b.jpg',
  });
  const members = [{ ...cardsSample.owner, ...photo }];
  expect(toCard({ ...cardsSample.certificate, logo: '/c.png', members }, config)).toMatchObject({
    logoUrl: 'https://crm.example/c.png',
    members: [{ avatarUrl: 'https://crm.example/b.jpg' }],
  });
  expect(toListedSpecialist({ id: 1, ...photo }, config).avatarUrl).toBe('https://crm.example/a.jpg');
  const [{ questionnaires }] = toCategories([{ id: 1, name: 'Отпуск', icon_eus_path: '/d.svg' }], origins.crm);
  expect(questionnaires[0].iconUrl).toBe('https://crm.example/d.svg');
});
