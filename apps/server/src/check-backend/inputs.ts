import { randomUUID } from 'node:crypto';
import { operations, type Declaration } from '@medcabinet/api/contract';
import { MOSCOW_ZONE, RUSSIAN_LANGUAGE, RUSSIAN_LAW } from '@medcabinet/domain';
import { isRecord } from '../calls/validation.ts';

type Input = Record<string, unknown>;

export interface Known {
  token: string;
  now: number;
  capabilities: unknown[];
  /** The reply to another read, which is made once. Nothing if it gave none. */
  replyOf: (id: string) => Promise<unknown>;
}

/** Inputs to try in turn, and the read whose reply they come from. */
interface Source {
  from?: string;
  inputs: (known: Known) => Promise<Input[]> | Input[];
}

const DAY_SECONDS = 86_400;
const MOSCOW_OFFSET_SECONDS = 3 * 3600;

/** UTC midnight of a day of Moscow's calendar. */
const dayKey = (now: number, daysAhead = 0) =>
  (Math.floor((now / 1000 + MOSCOW_OFFSET_SECONDS) / DAY_SECONDS) + daysAhead) * DAY_SECONDS;
const midnight = (now: number, daysAhead = 0) => dayKey(now, daysAhead) - MOSCOW_OFFSET_SECONDS;
const isoDate = (now: number, daysAhead = 0) => new Date(dayKey(now, daysAhead) * 1000).toISOString().slice(0, 10);

const recordsIn = (list: unknown) => (Array.isArray(list) ? list.filter(isRecord) : []);
const rowsIn = (reply: unknown) => recordsIn(isRecord(reply) ? reply.data : reply);
const leavesOf = (row: Input): Input[] => {
  const children = recordsIn(row.children_tree);
  return children.length > 0 ? children.flatMap(leavesOf) : [row];
};

const given = (input: (known: Known) => Input): Source => ({ inputs: (known) => [input(known)] });
const fromRows = (from: string, inputs: (row: Input) => Input | Input[] = ({ id }) => ({ id })): Source => ({
  from,
  inputs: async ({ replyOf }) => rowsIn(await replyOf(from)).flatMap<Input>(inputs),
});

const ofCard = fromRows('cards', ({ card_client_id }) => ({ card_client_id }));
const ofService = fromRows('cardServices', ({ id, medical_area_id, law_area_id }) => ({
  service_id: id,
  medical_area_id: medical_area_id ?? undefined,
  law_area_id: law_area_id ?? undefined,
}));
const firstPage = { page: 1, perPage: 20 };

/** What a read needs beyond `usualInput`. A test fails for a read that needs more and is not here. */
const SOURCES: Record<string, Source> = {
  additionalClient: fromRows('additionalClients'),
  addresses: given(() => ({ search: 'Моск' })),
  analysisFile: fromRows('analyses', ({ list }) => recordsIn(list).map(({ id }) => ({ id }))),
  assistantAnswer: fromRows('assistantRegions', (region) =>
    leavesOf(region).map(({ id }) => ({ region_id: region.id, category_id: id })),
  ),
  availableDates: ofService,
  availableSlots: ofService,
  birthmarkPhoto: fromRows('birthmarks'),
  calendarChanges: given(() => ({ v2: true })),
  calendarFullConfig: given(() => ({ v2: true })),
  canRescheduleTask: fromRows('tasks'),
  card: ofCard,
  cardServices: ofCard,
  chats: fromRows('tasks', ({ id }) => ({ ids: [id] })),
  coughAudio: fromRows('coughs', ({ audios }) => recordsIn(audios).map(({ id }) => ({ id }))),
  decryption: fromRows('decryptions'),
  decryptionFile: fromRows('decryptions'),
  diaryConsent: fromRows('tasks'),
  diaryImport: fromRows('diaryImports'),
  'ecg/detail': fromRows('ecg/list'),
  messages: fromRows('tasks', ({ id }) => ({ chatId: id, limit: 20 })),
  nostradamusCategories: given(() => ({ filter: { legalisation_id: RUSSIAN_LAW, language_id: RUSSIAN_LANGUAGE } })),
  nostradamusTest: fromRows('nostradamusCategories', (row) => leavesOf(row).map(({ id }) => ({ questionnaireId: id }))),
  product: fromRows('searchProducts', ({ productID }) => ({ product_id: productID })),
  productAnalogues: fromRows('searchProducts', ({ productID }) => ({ productID })),
  promotion: fromRows('promotions', ({ id }) => ({ promotion_id: id })),
  promotionTariffs: fromRows('tariffsWithPromotion', ({ id }) => ({ tariff_id: id })),
  questionTimes: given(({ now }) => ({ date: dayKey(now, 1) })),
  reportContents: given(({ now }) => ({ start: isoDate(now, -30), end: isoDate(now), timeZone: MOSCOW_ZONE })),
  specialist: fromRows('specialists', ({ user_data }) => (isRecord(user_data) ? { specialistId: user_data.id } : [])),
  specialists: fromRows('cardServices', ({ medical_area_id }) => (medical_area_id ? { medical_area_id } : [])),
  specialistsByDates: ofService,
  specialistSchedule: fromRows('tasks', ({ service_id, executor }) =>
    isRecord(executor) ? { service_id, executor_id: executor.id } : [],
  ),
  // As the cabinet does, which puts the token in the address only for a back end without our diary.
  summary: given(({ now, token, capabilities }) => ({
    date: midnight(now),
    uniqueId: randomUUID(),
    token: capabilities.includes('diary-sync') ? undefined : token,
  })),
  survey: fromRows('surveys'),
  task: fromRows('tasks'),
  taskDates: fromRows('tasks'),
  taskSlots: fromRows('tasks'),
  tasks: given(() => ({ range: [0, 19] })),
  videoDates: ofService,
  videoSchedule: ofService,
};

/** Values for required fields that mean the same in every read. An optional field may make a read write. */
async function usualInput({ input: { shape } }: Declaration, { token, now, replyOf }: Known): Promise<Input> {
  const profile = 'clientId' in shape ? await replyOf(operations.profile.id) : undefined;
  const usual = {
    token,
    uniqueId: randomUUID(),
    clientId: isRecord(profile) ? profile.id : undefined,
    // Yesterday is likelier than today to have readings.
    date: midnight(now, -1),
    startDate: midnight(now, -30),
    endDate: midnight(now, 1) - 1,
    consultation_date: dayKey(now, 1),
    query: 'парацетамол',
  };
  const isRequired = ([name]: [string, unknown]) => name in shape && shape[name]?._zod.optin !== 'optional';
  return { ...('perPage' in shape && firstPage), ...Object.fromEntries(Object.entries(usual).filter(isRequired)) };
}

/** The inputs that fit the contract, or why there is none. */
export async function inputsOf(declared: Declaration, known: Known): Promise<Input[] | string> {
  const source = SOURCES[declared.id];
  const usual = await usualInput(declared, known);
  const inputs = ((await source?.inputs(known)) ?? [{}])
    .map((own) => ({ ...usual, ...own }))
    .filter((input) => declared.input.safeParse(input).success);
  if (inputs.length > 0) return inputs;
  const from = 'clientId' in usual && typeof usual.clientId !== 'number' ? operations.profile.id : source?.from;
  return from ? `${from} gave no id to ask about` : 'no input is known for it';
}
