// Names of quantities and units are in quantities.ts, and are spelled the same way.

/** What a column holds, where that is no measurement. */
export const ROLE_NAMES = {
  date: 'дата, даты, число, когда, date, timestamp, time stamp, measured at, recorded at',
  time: 'время, врем, вр, time',
  day: 'день, day',
  month: 'месяц, мес, month',
  year: 'год, year',
  period: 'время суток, время дня, часть дня, период, time of day, period',
  zone: 'часовой пояс, пояс, временная зона, time zone, time offset, tz, offset',
  milliseconds: 'миллисекунды, milliseconds',
  person: 'пациент*, имя, ф и о, фамилия, кто, чье, чей, член семьи, пользователь, patient, name, who, person, user',
  birthDate: 'дата рожд*, день рождения, д р, date of birth, birth date, birthday, dob',
  sex: 'пол, sex, gender',
  metric: 'показатель, параметр, тип, вид, название, наименование, metric, type, parameter, indicator',
  value: 'значени*, результат*, величина, value*, result*',
  unit: 'единиц*, ед, unit, units',
  remark:
    'примечан*, прим, коммент*, заметк*, самочувств*, жалоб*, симптом*, note, notes, comment*, remark*, memo, symptom*',
  /** Loses nothing when it is left out. */
  aside: 'no, nr, n, номер, п п, no п п, id, день недели, weekday, day of week, источник, source',
};

export type Role = keyof typeof ROLE_NAMES;

export const PERIODS = {
  morning: { names: 'утро*, утра, утр, утрен*, натощак, morning, am, a m', hour: 8, from: 3, to: 13 },
  afternoon: { names: 'днем, дня, дневн*, обед*, полдень, afternoon, noon, midday', hour: 14, from: 11, to: 18 },
  evening: { names: 'вечер*, веч, evening, pm, p m', hour: 20, from: 16, to: 24 },
  night: { names: 'ночь*, ночи, ночн*, перед сном, night, bedtime', hour: 23, from: 21, to: 29 },
};

export type Period = keyof typeof PERIODS;

export const MARK_NAMES = {
  dynamic: 'динамич*, смад, dynamic, ambulatory',
  body: 'тела, body',
  /** Makes something else of a known name: «температура воздуха», «целевой вес». */
  foreign: [
    'атмосф*, атм, воздух*, улиц*, уличн*, комнат*, погод*, окном, глазн*, внутриглазн*, пульсов*',
    'целев*, цель, норм*, план*, идеальн*, желаем*, средн*, ср, сред, макс*, минимальн*, разниц*, разност*, изменен*',
    'прибавк*, прирост*, потер*, отклонен*, динамика, индекс*, имт, жир*, мыш*, кост*, итог*, сводк*, статистик*',
    'глубок*, быстр*, легк*, качеств*, оценк*, начал*, конец, отход*, отбой, подъем*, пробужден*, засыпан*',
    'выделен*, км, ккал, калори*, доз*, вариабельн*, аритми*',
    'atmospher*, barometric, air, room, ambient, outdoor, outside, weather, skin, pulse pressure, mean, map',
    'goal, target, average, avg, max*, minimum, change, diff*, delta, trend, loss, gain, index, bmi, fat, muscle',
    'bone, lean, visceral, deep, light, rem, awake, score, quality, variability, irregular, summary, km, kcal',
    'calories, distance, length, energy, zone*, pulse wave',
    // In a line of text only the word next to a number is looked at.
    'улице темп*, улице t, улице т, окном темп*, комнате темп*, outside temp*, room temp*',
    'целев* вес, идеальн* вес, желаем* вес, goal weight, target weight',
  ].join(', '),
  /** Changes nothing. */
  filler: [
    'и, в, во, на, по, за, с, у, н, до, после, перед, через, около, примерно, измерен*, замер*, изм, показани*, запис*',
    'лев*, прав*, пр, лр, рук*, сидя, лежа, стоя, покое, покоя, перв*, втор*, трет*, повтор*, е, й, ое, ая, статич*',
    'еды, прием*, лекарств*, таблет*, препарат*, кров*, уровень, частота, кол во, количество, объем*, всего, сутки',
    'за день, в день, длительность, продолжительность, потреблен*, выпит*, текущ*, факт*, мой, мое, шт, градус*, °',
    'дневник*, журнал*, контрол*, самоконтрол*, таблиц*, лист, данные, дд, мм, гг, гггг, сс, мск, местное',
    'and, of, at, the, per, before, after, measure*, reading*, record*, left, right, arm, sitting, resting, blood',
    'first, nd, rd, rate, level, count, total, daily, per day, duration, intake, amount, volume, dietary, local',
    'hk quantity type identifier, log, diary, table, sheet, data, dd, mm, yy, yyyy, ss, utc, gmt, start, unix',
  ].join(', '),
};

/** Often kept beside the pressure, with no tracker to go to. Its numbers would pass for hours of sleep or a pulse. */
export const UNTRACKED = /сахар|глюкоз|гликеми|инсулин|холестерин|sugar|glucose|insulin|cholesterol/i;

export const RELATIVES = 'мама|папа|муж|жена|бабушка|дедушка|дед|сын|дочь|дочка|mom|mum|dad|husband|wife';
