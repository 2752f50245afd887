import { answer, calls, neverAnswer, refuse, sample, tariffsSample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Tariffs',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tariffs' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const groups = [calls.tariffsForBuy, calls.tariffsForBanners, calls.promotions, calls.profileServices];
const tariff = (name: string) => screen.findByRole('article', { name });
const codeField = () => screen.findByRole('textbox', { name: 'Промокод' });

export const Full: Story = {
  tags: ['visual'],
  play: shows('Подключён до 01.02.2028', 'Подключён, остался 21 день', 'Выгодные условия', 'Акции', 'Уже доступно вам'),
};

export const Loading: Story = { args: { replies: groups.map(neverAnswer) }, play: shows('Загрузка') };

export const NothingOnSale: Story = {
  args: { replies: groups.map((call) => answer(call, sample.list([]))) },
  play: shows('Сейчас тарифов в продаже нет'),
};

export const TariffsFailed: Story = {
  args: { replies: [refuse(calls.tariffsForBuy, 500)] },
  play: shows(/На сервере произошла ошибка/, 'Специальное предложение'),
};

export const OnlyTariffsLoaded: Story = {
  args: { replies: [...groups.slice(1), calls.cards].map((call) => refuse(call, 500)) },
  play: shows('Не удалось загрузить предложения.', 'Не удалось загрузить акции.', 'Семейный'),
};

const renewed = sample.wireCards.flatMap((card) => [
  card,
  { ...card, card_client_id: card.card_client_id + 100, expiration_date: sample.moscow('2028-03-31 23:59') },
]);

export const RenewedTariffIsNotExpiring: Story = {
  args: { replies: [answer(calls.cards, sample.list(renewed))] },
  play: async () => {
    await within(await tariff('Пять консультаций')).findByText('Подключён до 31.03.2028');
  },
};

const odd = [
  { ...tariffsSample.family, name: 'Корпоративная программа высокотехнологичного медицинского сопровождения' },
  { ...tariffsSample.bundle, description: sample.LONG_TEXT },
  { id: 30, name: 'Базовый' },
];

export const LongTextsAndNoPrice: Story = {
  args: { replies: [answer(calls.tariffsForBuy, sample.list(odd))] },
  play: shows('Цену покажем перед оплатой'),
};

const suspended = { id: 9, name: 'Невролог', is_serviced: false };
const withSuspended = [
  { ...tariffsSample.family, services: [{ id: 101, name: 'Терапевт' }, suspended] },
  { ...tariffsSample.bundle, services: [suspended] },
];

export const ServicesSwitchedOff: Story = {
  args: { replies: [answer(calls.tariffsForBuy, sample.list(withSuspended))] },
  play: async ({ userEvent }) => {
    const idle = await tariff('Пять консультаций');
    await expect(idle).toHaveTextContent(/Невролог — услуга сейчас недоступна.*купить его нельзя/);
    await expect(within(idle).queryByRole('button')).toBeNull();
    await userEvent.click(within(await tariff('Семейный')).getByRole('button'));
    await shows('Сейчас недоступна услуга', 'Этот тариф у вас уже есть', /до 01.02.2028.*дни не пропадут/)();
  },
};

export const ForChildren: Story = {
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('radio', { name: 'Для детей' }));
    await waitFor(() => expect(screen.getByRole('article')).toHaveAccessibleName('Детский'));
  },
};

export const Comparison: Story = {
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Сравнить тарифы' }));
    await expect(await screen.findByRole('table')).toHaveTextContent('Цена11 900 ₽3 450 ₽');
  },
};

export const SingleConsultationOffer: Story = {
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('link', { name: /^Разовая консультация/ }));
    await screen.findByText('Услуга «Терапевт» уже есть в вашей карте.');
    await screen.findByRole('button', { name: 'Купить: Знакомство' });
  },
};

export const PromotionDetails: Story = {
  args: { path: '/lk/tariffs?promotion=1' },
  play: async () => {
    const dialog = within(await screen.findByRole('dialog', { name: 'Первый педиатр' }));
    await dialog.findByText(/По 31.03.2027 включительно/);
    await dialog.findByRole('button', { name: 'Купить: Детский' });
  },
};

export const PromotionOver: Story = {
  args: { path: '/lk/tariffs?promotion=7', replies: [refuse(calls.promotion, 404)] },
  play: shows(/Эта акция закончилась/),
};

export const PromoCodeApplied: Story = {
  play: async ({ userEvent }) => {
    await userEvent.type(await codeField(), 'забота{Enter}');
    await screen.findByText('Промокод ЗАБОТА применён: скидка 15 %');
    await expect(await tariff('Пять консультаций')).toHaveTextContent('2 932,50 ₽ вместо 3 450 ₽');
  },
};

export const PromoCodeRemoved: Story = {
  play: async (context) => {
    await PromoCodeApplied.play?.(context);
    await context.userEvent.click(screen.getByRole('button', { name: 'Убрать промокод' }));
    await expect(await tariff('Пять консультаций')).not.toHaveTextContent('по промокоду');
  },
};

const refusedCode = (status: number, reply: Parameters<typeof refuse>[2], shown: string): Story => ({
  args: { replies: [refuse(calls.applyPromoCode, status, reply)] },
  play: async ({ userEvent }) => {
    const field = await codeField();
    await userEvent.type(field, 'ёлка{Enter}');
    await screen.findByText(shown);
    await expect(field).toHaveValue('ёлка');
    await expect(field).toHaveFocus();
  },
});

const EXPIRED = 'Срок промокода истёк: он действовал по 10.01.2027.';

export const PromoCodeExpired = refusedCode(422, { errors: { promo_code: [EXPIRED, 'Вторая ошибка'] } }, EXPIRED);

export const TooManyPromoCodes = refusedCode(
  429,
  { message: 'Повторите через 1250 сек.' },
  'Слишком много попыток. Попробуйте через 21 минуту.',
);
