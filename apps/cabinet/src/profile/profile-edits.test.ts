import { expect, it } from 'vitest';
import { changesOf, editsSince } from './profile-edits.ts';

const profile = { firstName: 'Анна', additionalPhones: ['79000000011', '79000000012'], additionalEmails: [] };

it('finds no change in a field that was typed back to what it was', () => {
  expect(changesOf(profile, { firstName: ' Анна ', middleName: '', birthDate: null, address: null })).toEqual({});
});

it('keeps a phone that was added on another device', () => {
  const phones = { removed: ['79000000011'], added: ['79000000013'] };
  expect(changesOf(profile, { phones })).toEqual({ additionalPhones: ['79000000012', '79000000013'] });
});

it('keeps what was typed while a save was under way', () => {
  const sent = { firstName: 'Аня', lastName: 'Орл', emails: { added: ['a@example.org'], removed: [] } };
  const edits = { ...sent, lastName: 'Орлова', emails: { added: ['a@example.org', 'b@'], removed: [] } };
  expect(editsSince(sent, edits)).toEqual({ lastName: 'Орлова', emails: { added: ['b@'], removed: [] } });
});
