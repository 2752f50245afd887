import { formatPhone, parsePhone } from '@medcabinet/domain';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { editPhone, phoneValueOf } from './phone-edit.ts';

/** Presses keys in a field written with `|` for the caret. `<` is Backspace and `>` is Delete. */
function press(field, keys, region = 'RU') {
  for (const key of keys) {
    let [before, after] = field.split('|');
    const previous = before + after;
    if (key === '<') before = before.slice(0, -1);
    else if (key === '>') after = after.slice(1);
    else before += key;
    const inputType = { '<': 'deleteContentBackward', '>': 'deleteContentForward' }[key] ?? 'insertText';
    const { text, caret } = editPhone({ previous, text: before + after, caret: before.length, inputType, region });
    field = `${text.slice(0, caret)}|${text.slice(caret)}`;
  }
  return field;
}

describe('typing', () => {
  it.each(['9000000001', '89000000001', '79000000001', '+79000000001', '8 (900) 000-00-01'])('masks %s', (keys) =>
    expect(press('|', keys)).toBe('+7(900)000-0001|'),
  );

  it.each([
    ['8121234567', 'RU', '+7(812)123-4567|'],
    ['88121234567', 'RU', '+7(812)123-4567|'],
    ['87710009998', 'KZ', '+7(771)000-9998|'],
    ['810375294911911', 'RU', '+375 29 491 19 11|'],
    ['00375294911911', 'RU', '+375 29 491 19 11|'],
    ['375294911911', 'BY', '+375 29 491 19 11|'],
    ['0700123456', 'KG', '+996 700 123 456|'],
    ['90000000012', 'RU', '+7(900)000-00012|'],
    ['9ы0', 'RU', '+7(90|'],
  ])('reads %s in %s', (keys, region, field) => expect(press('|', keys, region)).toBe(field));

  it('gives any Russian mobile number the same as pasting it', () => {
    const prefix = fc.constantFrom('', '8', '7', '+7', '8107');
    fc.assert(
      fc.property(prefix, fc.stringMatching(/^9\d{9}$/), (start, national) => {
        expect(press('|', start + national)).toBe(`${formatPhone(`7${national}`)}|`);
        expect(parsePhone(start + national)).toBe(`7${national}`);
      }),
    );
  });
});

describe('correcting', () => {
  it.each([
    ['+7(916)|123-4567', '<', '+7(91|1)234-567'],
    ['+7(916|)123-4567', '>', '+7(916|)234-567'],
    ['+7(916)123-|4567', '<9', '+7(916)129|-4567'],
    ['+7(|916)123-4567', '<', '+7|(916)123-4567'],
    ['+7(81|9)123-4567', '<2', '+7(82|9)123-4567'],
    ['+7(9|', '<<<', '|'],
    ['+7(9|', '<<49', '+49|'],
    ['|+7(916)123-4567', '8', '+|7(916)123-4567'],
  ])('%s with %s', (field, keys, result) => expect(press(field, keys)).toBe(result));

  it('counts a bare calling code as empty', () => {
    expect(['', '+', '+7', '+375'].map(phoneValueOf)).toEqual(['', '', '', '']);
  });
});
