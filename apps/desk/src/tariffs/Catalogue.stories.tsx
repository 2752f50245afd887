import { answer, calls, dropConnection, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { AdminDeskAt, shows, type Scene } from '../app/desk.fixtures.tsx';

export default {
  title: 'Screens/Desk catalogue',
  tags: ['!autodocs'],
  component: AdminDeskAt,
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const scene = (path: string, shown: string | RegExp, replies?: Scene['replies']): Story => ({
  args: { path, replies },
  play: shows(shown),
});

const nothingYet = [
  answer(calls.deskTariffs, sample.list([])),
  answer(calls.deskServices, { data: [], areas: [] }),
  answer(calls.deskPromotions, sample.list([])),
];

const field = (name: string | RegExp) => screen.findByRole('textbox', { name });
const saveButton = () => screen.getByRole('button', { name: 'Сохранить' });

export const Tariffs = scene('/tariffs', 'В продаже');
export const TariffsLoading = scene('/tariffs', 'Тарифы', [neverAnswer(calls.deskTariffs)]);
export const TariffsEmpty = scene('/tariffs', 'Тарифов пока нет', nothingYet);
export const TariffsFailed = scene('/tariffs', 'Повторить', [refuse(calls.deskTariffs, 500)]);
export const NotAnAdmin = scene('/tariffs', 'Нет доступа', [refuse(calls.deskTariffs, 403)]);
export const Tariff = scene('/tariffs/21', 'Условия карты');
export const TariffNotFound = scene('/tariffs/404', 'Запись не найдена');
export const FirstTariff = scene('/tariffs/new', 'Добавьте услугу', nothingYet);

const saveTariff = fn(() => ({ id: 21 }));

export const PriceWithKopecks: Story = {
  args: { path: '/tariffs/21', replies: [answer(calls.deskSaveTariff, saveTariff)] },
  play: async ({ userEvent }) => {
    const price = await field(/^Цена\P{L}*$/u);
    await userEvent.clear(price);
    await userEvent.type(price, '1 990,505{Enter}');
    await screen.findByText(/Не больше 2\sзнаков после запятой/);
    await userEvent.type(price, '{Backspace}{Enter}');
    await screen.findByText('Тариф сохранён');
    await expect(saveTariff).toHaveBeenLastCalledWith(expect.objectContaining({ tariff_id: 21, price: 199_050 }));
  },
};

export const TariffProblems: Story = {
  args: { path: '/tariffs/new' },
  play: async ({ userEvent }) => {
    await field(/^Название/);
    await userEvent.click(saveButton());
    await screen.findAllByText(/Укажите цену или снимите тариф с продажи/);
    await screen.findAllByText(/пустой тариф продавать нельзя/);
  },
};

export const Services = scene('/services', 'Нет врачей');
export const ServicesEmpty = scene('/services', 'Услуг пока нет', nothingYet);
export const UnavailableService = scene('/services/104', 'Что сказать пациенту');

export const LongServiceName = scene('/services', 'Без записи', [
  answer(calls.deskServices, {
    data: [
      {
        id: 1,
        name: 'Оториноларинголог-сурдолог с расшифровкой аудиометрии и подбором слухового аппарата',
        description: sample.LONG_TEXT,
        area: '',
        isAvailable: true,
        price: null,
        unavailableText: '',
      },
    ],
    areas: [],
  }),
]);

export const FailedSaveKeepsTheText: Story = {
  args: { path: '/services/new', replies: [dropConnection(calls.deskSaveService)] },
  play: async ({ userEvent }) => {
    await userEvent.type(await field(/^Название/), 'Кардиолог{Enter}');
    await screen.findByText(/Не удалось связаться с сервером/);
    await userEvent.click(screen.getAllByRole('link', { name: 'Услуги' })[0] as HTMLElement);
    await userEvent.click(await screen.findByRole('link', { name: 'Добавить услугу' }));
    await expect(await field(/^Название/)).toHaveValue('Кардиолог');
  },
};

export const PromoCodes = scene('/promo-codes', 'Срок истёк');
export const PromoCodesEmpty = scene('/promo-codes', 'Скидок пока нет', nothingYet);
export const PromoCode = scene('/promo-codes/2', '10 115 ₽ вместо 11 900 ₽');

export const CodeTaken: Story = {
  args: {
    path: '/promo-codes/2',
    replies: [refuse(calls.deskSavePromotion, 422, { errors: { code: ['Уже есть такой же или похожий промокод'] } })],
  },
  play: async ({ userEvent }) => {
    const code = await field(/^Код/);
    await userEvent.click(saveButton());
    await screen.findByText('Уже есть такой же или похожий промокод');
    await expect(code).toHaveFocus();
  },
};
