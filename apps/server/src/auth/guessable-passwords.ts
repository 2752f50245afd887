export interface PasswordOwner {
  phone?: string | null;
  email?: string | null;
}

const ADVICE = 'Придумайте другой.';

const LATIN_KEYS = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const RUSSIAN_KEYS = 'ёйцукенгшщзхъфывапролджэячсмитьбю';

const RUNS = [
  '01234567890123456789',
  `${LATIN_KEYS}/`,
  'qwertyuiopasdfghjklzxcvbnm',
  'abcdefghijklmnopqrstuvwxyz',
  'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
  'абвгдежзийклмнопрстуфхцчшщъыьэюя',
  'абвгдежзиклмнопрстуфхцчшщэюя',
].flatMap((run) => [run, Array.from(run).reverse().join('')]);

/** What the library's list, which is mostly English, lacks. */
const RUSSIAN_WORDS = `пароль мойпароль новыйпароль parol йцукен фывапр привет privet любовь люблю ятебялюблю солнышко
  россия москва спартак здоровье кабинет личныйкабинет medcabinet пациент доктор медицина`.split(/\s+/);

/** The keys that were pressed, whichever layout was on: «пароль» and `gfhjkm` are one password to a guesser. */
const keysOf = (text: string) => text.replace(/[а-яё]/g, (letter) => LATIN_KEYS.charAt(RUSSIAN_KEYS.indexOf(letter)));

let commonKeys: Promise<Set<string>> | undefined;

/** Unpacked on first use, so that it does not delay the start. */
function loadCommonKeys() {
  commonKeys ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set([...dictionary['passwords-common'], ...RUSSIAN_WORDS.map(keysOf)]),
  );
  return commonKeys;
}

function isOwnPhone(text: string, phone: string): boolean {
  const national = phone.slice(-9);
  const digits = text.replace(/\D/g, '');
  return digits.includes(national) && text.replace(/[\d()+-]/g, '').length < 4;
}

const DAY = '(0?[1-9]|[12]\\d|3[01])';
const MONTH = '(0?[1-9]|1[0-2]|(янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)[а-я]{0,5})';
const YEAR = '(19|20)?\\d\\d';

const DATE_ORDERS = [
  [DAY, MONTH, YEAR],
  [MONTH, DAY, YEAR],
  [YEAR, MONTH, DAY],
].map((parts) => parts.join('[-.,/_]?'));

const DATE = new RegExp(`^(${DATE_ORDERS.join('|')})(г|года?)?[!.?]?$`);

/** Why a password would be among an intruder's first guesses. */
export async function guessableProblem(password: string, { phone, email }: PasswordOwner): Promise<string | undefined> {
  const text = password.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  const keys = keysOf(text);

  if (phone && isOwnPhone(text, phone)) return `Ваш номер телефона знают многие, паролем он быть не может. ${ADVICE}`;
  if (email && [email, email.split('@')[0]].includes(text)) {
    return `Ваш адрес почты знают многие, паролем он быть не может. ${ADVICE}`;
  }
  if (/^(.{0,4})\1+.?$/u.test(text)) return `Пароль из повторяющихся символов легко угадать. ${ADVICE}`;
  if (RUNS.some((run) => run.includes(text) || run.includes(keys))) {
    return `Пароль из символов, идущих подряд, легко угадать. ${ADVICE}`;
  }

  if (DATE.test(text)) return `Дату легко угадать, паролем она быть не может. ${ADVICE}`;

  const common = await loadCommonKeys();
  // Guessers also try each common password twice over, and with a year or «123!» after it.
  const stems = [keys, keys.replace(/^(.+)\1$/, '$1'), keys.replace(/(\d{0,4}|12345|123456)[!.?]?$/, '')];
  if (stems.some((stem) => common.has(stem))) return `Этот пароль слишком распространён, его легко угадать. ${ADVICE}`;
  return undefined;
}
