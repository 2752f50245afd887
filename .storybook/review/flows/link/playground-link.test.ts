import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flows } from '../entries/index.ts';
import { login } from '../entries/login.flow.tsx';
import { explore } from '../model/explore.ts';
import { outcomesOf } from '../model/flow.ts';
import { ASK_ME } from '../model/world.ts';
import { readLink, writeLink, ZONES } from './playground-link.ts';

const ALLOWED_BY_STORYBOOK = /^[a-zA-Z0-9 _-]*$/;

function throughAddress(flow, link) {
  const args = writeLink(link);
  for (const value of Object.values(args)) expect(value).toMatch(ALLOWED_BY_STORYBOOK);
  return readLink(flow, args);
}

it.each(flows)('holds the path to every place of the $id flow', (flow) => {
  for (const { path } of explore(flow).places) expect(throughAddress(flow, { path })).toEqual({ path, faults: [] });
});

it('holds whatever was typed', () => {
  const { path: before } = readLink(login, { steps: 'phoneForPassword isRegistered-yes' });
  const holds = (password) => {
    const path = [...before, { kind: 'event', event: { type: 'SUBMIT_PASSWORD', password } }];
    expect(throughAddress(login, { path }).path).toEqual(path);
  };
  fc.assert(fc.property(fc.string({ unit: 'binary' }), holds), { examples: [['Ёжик; в:тумане & 100% 🦔']] });
});

it('holds every zone, and the width', () => {
  for (const zone of ZONES.filter((each) => each !== 'Europe/Moscow')) {
    expect(throughAddress(login, { zone, width: 1280 })).toEqual({ zone, width: 1280, faults: [] });
  }
});

it.each(flows)('holds every unusual World setting of the $id flow', (flow) => {
  const holds = (link) => expect(throughAddress(flow, link)).toEqual({ ...link, faults: [] });
  holds({ latency: 0 });
  for (const service of Object.keys(flow.outcomes)) {
    for (const name of [ASK_ME, ...Object.keys(outcomesOf(flow, service)).slice(1)])
      holds({ services: { [service]: name } });
  }
  for (const [list, outcomes] of Object.entries(flow.lists ?? {})) {
    for (const name of Object.keys(outcomes).slice(1)) holds({ lists: { [list]: name } });
  }
});

describe('a damaged link', () => {
  it.each(['dance', 'isRegistered-', 'isRegistered-perhaps', 'isRegistered-constructor', 'constructor-name', '-'])(
    'ignores the setting %s and keeps the others',
    (word) => {
      expect(readLink(login, { services: `${word} confirmCode-offline`, lists: word, latency: word })).toEqual({
        services: { confirmCode: 'offline' },
        faults: [expect.stringContaining('ignored')],
      });
    },
  );

  it.each([
    ['an unknown move', 'dance'],
    ['a move that is not possible there', 'enterCode'],
    ['an unknown outcome', 'isRegistered-perhaps'],
    ['a name that every object has', 'isRegistered-constructor'],
    ['text that is cut short', '_eyJ0eXBlIjoiU1V'],
    ['something other than an event', '_bnVsbA'],
    ['a wait of no length', 'wait-soon'],
    ['a wait into the past', 'wait--5'],
    ['stray characters', 'isRegistered-yes).'],
  ])('stops at %s and says so', (_case, word) => {
    const { path, faults } = readLink(login, { steps: `phoneForSms ${word} isRegistered-yes` });
    expect(path).toMatchObject([{ move: 'phoneForSms' }]);
    expect(faults).toEqual([expect.stringContaining('Stopped at the link’s step 2 of 3')]);
  });

  it('names an unknown zone and width', () => {
    expect(readLink(login, { zone: 'Atlantis', width: '7' }).faults).toEqual([
      expect.stringContaining('time zone'),
      expect.stringContaining('width'),
    ]);
  });
});
