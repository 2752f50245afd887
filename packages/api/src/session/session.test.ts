import { expect, it } from 'vitest';
import { createSession } from './session.ts';

function storage() {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

const browser = () => ({ localStorage: storage(), sessionStorage: storage(), addEventListener() {} });

it('keeps drafts through expiry for the same account only, and wipes them at sign-out', () => {
  const host = browser();
  const before = createSession({ name: 'app', host });
  before.start('token');
  before.writeDraft(7, 'booking', { description: 'Болит' });
  before.expire();

  const after = createSession({ name: 'app', host });
  after.start('new token');
  expect([after.readDraft(7, 'booking'), after.readDraft(8, 'booking')]).toEqual([{ description: 'Болит' }, undefined]);
  after.end();
  after.writeDraft(7, 'booking', { description: 'Запоздало' });
  expect(host.localStorage.length).toBe(0);
});

it("leaves the desk's session alone when the cabinet's ends", () => {
  const host = browser();
  createSession({ name: 'app-desk', host }).start('staff');
  createSession({ name: 'app', host }).end();
  expect(createSession({ name: 'app-desk', host }).get().token).toBe('staff');
});

it('works from memory where storage is blocked', () => {
  const host = {
    ...browser(),
    get localStorage() {
      throw new Error('SecurityError');
    },
  };
  const session = createSession({ name: 'app', host });
  session.start('token');
  session.writeDraft(7, 'chat', 'Привет');
  expect([session.get().token, session.readDraft(7, 'chat')]).toEqual(['token', 'Привет']);
});

it('reads a corrupt draft as none', () => {
  const host = browser();
  host.localStorage.setItem('app.draft.7.chat', '{broken');
  expect(createSession({ name: 'app', host }).readDraft(7, 'chat')).toBeUndefined();
});

it("keeps the device's preferences through a sign-out, and reads spoilt ones as none", () => {
  const host = browser();
  host.localStorage.setItem('app-preferences', '{"textSize":');
  const session = createSession({ name: 'app', host });
  expect(session.preferences.get()).toEqual({});
  session.preferences.set('textSize', 'large');
  session.end();
  expect(createSession({ name: 'app', host }).preferences.get()).toEqual({ textSize: 'large' });
});
