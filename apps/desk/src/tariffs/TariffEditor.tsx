import { saveDeskTariff, type Client, type DeskService, type DeskTariff } from '@medcabinet/api';
import {
  bannerTypeNames,
  bannerTypes,
  catalogueLimits,
  tariffKindNames,
  tariffKinds,
  tariffProblems,
  type TariffDraft,
} from '@medcabinet/domain';
import { Checkbox, DecimalField, Link, RadioGroup, Select, Switch, Text, TextArea, TextField } from '@medcabinet/ui';
import { Editor, FieldGroup, type Bind } from '../editing/Editor.tsx';
import { PriceField } from './PriceField.tsx';
import { RowsField } from '../editing/RowsField.tsx';

/** A required number is empty while it is being retyped. */
type Values = Omit<TariffDraft, 'durationDays' | 'maxMembers'> & {
  durationDays: number | null;
  maxMembers: number | null;
};

const BLANK: Values & { id?: number } = {
  name: '',
  description: '',
  kind: 'personal',
  price: null,
  previousPrice: null,
  oneTimePrice: null,
  durationDays: 365,
  consultationLimit: null,
  maxMembers: 0,
  isSingleUse: false,
  hasHealth: false,
  hasLegalCloud: false,
  bannerType: null,
  isOnSale: true,
  serviceIds: [],
};

const KINDS = tariffKinds.map((value) => ({ value, label: tariffKindNames[value] }));

const BANNERS = [
  { value: 'none' as const, label: 'Без баннера' },
  ...bannerTypes.map((value) => ({ value, label: bannerTypeNames[value] })),
];

const toDraft = (values: Values): TariffDraft => ({
  ...values,
  durationDays: values.durationDays ?? NaN,
  maxMembers: values.maxMembers ?? NaN,
  consultationLimit: values.isSingleUse ? 1 : values.consultationLimit,
});

function Prices({ bind, isOnSale }: { bind: Bind<Values>; isOnSale: boolean }) {
  const banner = bind('bannerType');
  return (
    <FieldGroup title="Продажа">
      <Switch
        {...bind('isOnSale')}
        label="В продаже"
        description="Снятый тариф не виден пациентам. Его карты действуют."
      />
      <PriceField {...bind('price')} label="Цена" isRequired={isOnSale} />
      <PriceField {...bind('previousPrice')} label="Прежняя цена" description="Пациент увидит её зачёркнутой." />
      <PriceField
        {...bind('oneTimePrice')}
        label="Цена разовой консультации"
        description="Сколько стоит одна консультация без этого тарифа. По ней считается выгода."
      />
      <Select
        name={banner.name}
        label="Баннер"
        options={BANNERS}
        value={banner.value ?? 'none'}
        onChange={(type) => banner.onChange(type === 'none' ? null : type)}
      />
    </FieldGroup>
  );
}

function Terms({ bind, isSingleUse }: { bind: Bind<Values>; isSingleUse: boolean }) {
  return (
    <FieldGroup title="Условия карты">
      <Text tone="muted">Уже выданные карты сохранят прежние условия.</Text>
      <DecimalField {...bind('durationDays')} label="Срок в днях" fractionDigits={0} isRequired />
      <Checkbox {...bind('isSingleUse')} label="Разовый тариф" description="Одна консультация." />
      {!isSingleUse && (
        <DecimalField
          {...bind('consultationLimit')}
          label="Число консультаций"
          description="Оставьте пустым, если ограничения нет."
          fractionDigits={0}
        />
      )}
      <DecimalField {...bind('maxMembers')} label="Участников, кроме владельца" fractionDigits={0} isRequired />
    </FieldGroup>
  );
}

function Contents({ bind, services }: { bind: Bind<Values>; services: DeskService[] }) {
  const rows = services.map(({ id, name, isAvailable }) => ({
    id,
    name,
    note: isAvailable ? undefined : 'Недоступна',
  }));
  return (
    <FieldGroup title="Что входит">
      <Text tone="muted">Изменения коснутся и уже выданных карт.</Text>
      {rows.length > 0 ? (
        <RowsField {...bind('serviceIds')} label="Услуги" rows={rows} />
      ) : (
        <Text>
          Услуг пока нет. <Link href="/services/new">Добавьте услугу</Link> и вернитесь: введённое здесь сохранится.
        </Text>
      )}
      <Checkbox {...bind('hasHealth')} label="Раздел «Здоровье»" />
      <Checkbox {...bind('hasLegalCloud')} label="Раздел «Правовая помощь»" />
    </FieldGroup>
  );
}

interface TariffEditorProps {
  client: Client;
  tariff: DeskTariff | undefined;
  services: DeskService[];
}

export function TariffEditor({ client, tariff, services }: TariffEditorProps) {
  const { id, ...saved } = tariff ?? BLANK;
  return (
    <Editor<Values>
      client={client}
      title={tariff?.name ?? 'Новый тариф'}
      list={{ href: '/tariffs', label: 'Тарифы' }}
      saved={saved}
      problemsOf={(values) => tariffProblems(toDraft(values))}
      save={(values) => saveDeskTariff(client, toDraft(values), id)}
      savedMessage="Тариф сохранён"
    >
      {(bind, { isOnSale, isSingleUse }) => (
        <>
          <FieldGroup title="О тарифе">
            <TextField {...bind('name')} label="Название" isRequired />
            <TextArea {...bind('description')} label="Описание" rows={2} maxLength={catalogueLimits.description} />
            <RadioGroup {...bind('kind')} label="Для кого" options={KINDS} orientation="horizontal" />
          </FieldGroup>
          <Prices bind={bind} isOnSale={isOnSale} />
          <Terms bind={bind} isSingleUse={isSingleUse} />
          <Contents bind={bind} services={services} />
        </>
      )}
    </Editor>
  );
}
