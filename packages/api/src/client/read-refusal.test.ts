import { failureMessages, reasonMessages } from '@medcabinet/domain';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { reasonCodes } from '../declaration/error-reply.ts';
import { isRefusal, readRefusal } from './read-refusal.ts';

it.each([
  [400, 'refused'],
  [403, 'forbidden'],
  [404, 'notFound'],
  [409, 'conflict'],
  [413, 'tooLarge'],
  [422, 'invalid'],
  [429, 'tooManyRequests'],
  [500, 'serverFault'],
  [502, 'unavailable'],
  [503, 'unavailable'],
  [504, 'timeout'],
  [520, 'serverFault'],
])('gives status %i the message of %s', (status, kind) => {
  expect(readRefusal(status, undefined)).toEqual({ kind, message: failureMessages[kind] });
});

it.each(Object.entries(reasonCodes))(
  'knows %s by its code, also when the code is all the message says',
  (reason, code) => {
    expect(readRefusal(422, { code, message: 'whatever' }).message).toBe(reasonMessages[reason]);
    expect(readRefusal(422, { message: code }).message).toBe(reasonMessages[reason]);
  },
);

it.each([
  ['Wrong card number or activation code', 'Неверный номер карты или код активации'],
  ['Card already has an owner', 'У этой карты уже есть владелец'],
  ['User with this phone already exists', 'Пользователь с таким номером телефона уже существует'],
  ['Phone already linked to another account', 'Этот номер телефона уже привязан к другому аккаунту'],
  ['Account not activated', 'Аккаунт не активирован. Обратитесь в поддержку.'],
  ['Wrong password', 'Неверный пароль'],
  ['Wrong code', 'Неверный код'],
  ['Too many attempts, try later', 'Слишком много попыток. Попробуйте позже.'],
  ['Invalid data', 'Данные указаны неверно. Проверьте их и повторите.'],
  ['Not found', 'Запись не найдена'],
  ['Unknown error', 'Произошла неизвестная ошибка. Попробуйте ещё раз позже.'],
])('translates %j', (message, russian) => {
  expect(readRefusal(400, { message }).message).toBe(russian);
});

it.each([
  ['a map', { description: ['Слишком коротко', 'Ещё что-то'] }, { description: 'Слишком коротко' }],
  ['a list of fields', [{ field: 'description', message: 'Слишком коротко' }], { description: 'Слишком коротко' }],
  ['a list of sentences', ['Слишком коротко', 'Слишком коротко'], undefined],
  ['common errors', { common: ['Слишком коротко'] }, undefined],
  ['one sentence', 'Слишком коротко', undefined],
])('reads errors given as %s', (_shape, errors, fields) => {
  expect(readRefusal(422, { errors })).toEqual({ kind: 'invalid', message: 'Слишком коротко', fields });
});

it("keeps a business refusal's own sentence, and a server fault's only as a detail", () => {
  expect(isRefusal(200, { success: false })).toBe(true);
  expect(readRefusal(200, { success: false, message: 'Врач в отпуске' })).toEqual({
    kind: 'refused',
    message: 'Врач в отпуске',
  });
  expect(readRefusal(500, { message: 'Ошибка SQL' })).toMatchObject({
    message: failureMessages.serverFault,
    detail: 'Ошибка SQL',
  });
});

it('shows the words of a server that has no room left', () => {
  expect(readRefusal(507, { message: 'На сервере закончилось место' }).message).toBe('На сервере закончилось место');
});

it('reads the wait from the end of the text or from the header', () => {
  expect(readRefusal(429, { message: 'Повторите через 47 сек.' }).retryAfterSeconds).toBe(47);
  expect(readRefusal(429, {}, '120').retryAfterSeconds).toBe(120);
});

it('has a Russian message for any reply at all', () => {
  const body = fc.oneof(
    fc.jsonValue(),
    fc.record({ errors: fc.jsonValue(), message: fc.jsonValue(), code: fc.jsonValue() }),
  );
  fc.assert(
    fc.property(fc.integer({ min: 200, max: 599 }), body, (status, reply) => {
      const { message, fields = {} } = readRefusal(status, reply);
      for (const text of [message, ...Object.values(fields)]) expect(text).toMatch(/[а-яё]/i);
    }),
  );
});

it('makes the first of several causes the message, and keeps the others that are fit to show', () => {
  expect(readRefusal(422, { errors: ['Номер заблокирован', 'Gateway said no', 'СМС отключены'] })).toMatchObject({
    message: 'Номер заблокирован',
    otherCauses: ['СМС отключены'],
  });
});

it('keeps every sentence of a message that is a list', () => {
  expect(readRefusal(400, { message: ['Номер заблокирован', 'СМС отключены'] })).toMatchObject({
    message: 'Номер заблокирован',
    otherCauses: ['СМС отключены'],
  });
});

it('gives a form the common errors that come with field errors, after them', () => {
  const errors = { common: ['Карта отозвана', 'Gateway said no'], number: ['Нет такого номера'] };
  expect(Object.entries(readRefusal(422, { errors }).fields)).toEqual([
    ['number', 'Нет такого номера'],
    ['common.0', 'Карта отозвана'],
  ]);
});

it('translates a known sentence under status 422 too, and on a field', () => {
  const message = 'Too many attempts, try later';
  expect(readRefusal(422, { message })).toMatchObject({ kind: 'invalid', message: failureMessages.tooManyRequests });
  expect(readRefusal(422, { errors: { code: [message] } }).fields).toEqual({ code: failureMessages.tooManyRequests });
});
