import { saveDeskPromotion, type Client, type DeskPromotion, type DeskTariff } from '@medcabinet/api';
import {
  catalogueLimits,
  dateInZone,
  discounted,
  discountOf,
  formatPrice,
  MOSCOW_ZONE,
  promotionProblems,
  type PromotionDraft,
} from '@medcabinet/domain';
import { DatePicker, DecimalField, Grid, RadioGroup, Switch, Text, TextArea, TextField, useNow } from '@medcabinet/ui';
import { Editor, FieldGroup, type Bind } from '../editing/Editor.tsx';
import { PriceField } from './PriceField.tsx';
import { RowsField } from '../editing/RowsField.tsx';

/** Both sides of each choice are held, so that switching back finds what was typed. */
type Values = Omit<PromotionDraft, 'code'> & { code: string; access: 'code' | 'open'; unit: 'percent' | 'amount' };

const BLANK: Omit<DeskPromotion, 'id'> & { id?: number } = {
  name: '',
  description: '',
  code: '',
  percentOff: null,
  amountOff: null,
  startsOn: null,
  endsOn: null,
  maxUses: null,
  maxUsesPerPatient: 1,
  isEnabled: true,
  tariffIds: [],
  uses: 0,
};

const ACCESS = [
  { value: 'code', label: 'Промокод', description: 'Скидку получит тот, кто введёт код.' },
  { value: 'open', label: 'Акция', description: 'Видна всем пациентам и снижает цену сама.' },
] as const;

const UNITS = [
  { value: 'percent', label: 'В процентах' },
  { value: 'amount', label: 'В рублях' },
] as const;

const toDraft = ({ access, unit, ...values }: Values): PromotionDraft => ({
  ...values,
  code: access === 'code' ? values.code : null,
  percentOff: unit === 'percent' ? values.percentOff : null,
  amountOff: unit === 'amount' ? values.amountOff : null,
});

/** An empty size of the discount is reported by its own field, which is required. */
function problemsOf(values: Values) {
  const draft = toDraft(values);
  return { ...promotionProblems(draft), ...(draft.percentOff === null && { percentOff: undefined }) };
}

function Discount({ bind, values, tariffs }: { bind: Bind<Values>; values: Values; tariffs: DeskTariff[] }) {
  const draft = toDraft(values);
  const { percentOff, amountOff } = promotionProblems(draft);
  const rows = tariffs.map(({ id, name, price, isOnSale }) => {
    if (!isOnSale || price === null) return { id, name, note: 'Снят с продажи' };
    const newPrice = percentOff || amountOff ? '' : `${formatPrice(discounted(price, discountOf(draft)))} вместо `;
    return { id, name, note: newPrice + formatPrice(price) };
  });
  return (
    <FieldGroup title="Скидка">
      <RadioGroup {...bind('unit')} label="Как считать" options={UNITS} orientation="horizontal" />
      {values.unit === 'percent' ? (
        <DecimalField {...bind('percentOff')} label="Размер скидки" unit="%" fractionDigits={0} isRequired />
      ) : (
        <PriceField {...bind('amountOff')} label="Размер скидки" isRequired />
      )}
      {rows.length > 0 && (
        <RowsField
          {...bind('tariffIds')}
          label="Тарифы"
          description="Если не отметить ни одного, скидка действует на все, в том числе будущие."
          rows={rows}
        />
      )}
      <Text tone="muted">
        Скидки не складываются: пациент получит самую выгодную. Скидка на всю цену делает тариф бесплатным.
      </Text>
    </FieldGroup>
  );
}

function Limits({ bind }: { bind: Bind<Values> }) {
  const today = dateInZone(useNow(), MOSCOW_ZONE);
  return (
    <FieldGroup title="Ограничения">
      <Text tone="muted">Пустое поле ничего не ограничивает. Дни считаются по московскому времени.</Text>
      <Grid align="start">
        <DatePicker {...bind('startsOn')} label="Первый день" today={today} />
        <DatePicker {...bind('endsOn')} label="Последний день" today={today} />
        <DecimalField {...bind('maxUses')} label="Всего покупок" fractionDigits={0} />
        <DecimalField {...bind('maxUsesPerPatient')} label="Покупок на пациента" fractionDigits={0} />
      </Grid>
      <Switch {...bind('isEnabled')} label="Скидка включена" />
    </FieldGroup>
  );
}

interface PromotionEditorProps {
  client: Client;
  promotion: DeskPromotion | undefined;
  tariffs: DeskTariff[];
}

export function PromotionEditor({ client, promotion, tariffs }: PromotionEditorProps) {
  const { id, uses: _uses, code, ...saved } = promotion ?? BLANK;
  return (
    <Editor<Values>
      client={client}
      title={promotion?.name ?? 'Новая скидка'}
      list={{ href: '/promo-codes', label: 'Промокоды и акции' }}
      saved={{
        ...saved,
        code: code ?? '',
        access: code === null ? 'open' : 'code',
        unit: saved.amountOff === null ? 'percent' : 'amount',
      }}
      problemsOf={problemsOf}
      save={(values) => saveDeskPromotion(client, toDraft(values), id)}
      savedMessage="Скидка сохранена"
    >
      {(bind, values) => (
        <>
          <FieldGroup title="О скидке">
            <TextField {...bind('name')} label="Название" description="Пациент увидит его при оплате." isRequired />
            <RadioGroup {...bind('access')} label="Вид" options={ACCESS} />
            {values.access === 'code' ? (
              <TextField
                {...bind('code')}
                label="Код"
                description="Регистр, пробелы, дефисы и похожие буквы при вводе не различаются."
                autoComplete="off"
                isRequired
              />
            ) : (
              <TextArea {...bind('description')} label="Условия акции" maxLength={catalogueLimits.description} />
            )}
          </FieldGroup>
          <Discount bind={bind} values={values} tariffs={tariffs} />
          <Limits bind={bind} />
        </>
      )}
    </Editor>
  );
}
