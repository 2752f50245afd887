import { saveDeskService, type Client, type DeskService, type DeskServices } from '@medcabinet/api';
import { catalogueLimits, reasonMessages, serviceProblems, type ServiceDraft } from '@medcabinet/domain';
import { ComboBox, Switch, TextArea, TextField } from '@medcabinet/ui';
import { Editor, FieldGroup, type Bind } from '../editing/Editor.tsx';
import { PriceField } from './PriceField.tsx';

type Areas = DeskServices['areas'];

const BLANK: ServiceDraft & { id?: number } = {
  name: '',
  description: '',
  area: '',
  price: null,
  isAvailable: true,
  unavailableText: '',
};

const toOption = (name: string) => ({ value: name, label: name });

function AreaField({ bind, areas }: { bind: Bind<ServiceDraft>; areas: Areas }) {
  const { name, value, onChange } = bind('area');
  const search = async (query: string) =>
    areas.filter((area) => area.name.toLowerCase().includes(query.toLowerCase())).map((area) => toOption(area.name));
  return (
    <ComboBox
      name={name}
      label="Направление"
      description="Выберите или впишите новое. Записывают к врачам этого направления; без него записаться в кабинете нельзя."
      search={search}
      fromText={toOption}
      minQueryLength={0}
      value={value ? toOption(value) : null}
      onChange={(option) => onChange(option?.value ?? '')}
    />
  );
}

export function ServiceEditor({ client, service, areas }: { client: Client; service?: DeskService; areas: Areas }) {
  const { id, ...saved } = service ?? BLANK;
  return (
    <Editor<ServiceDraft>
      client={client}
      title={service?.name ?? 'Новая услуга'}
      list={{ href: '/services', label: 'Услуги' }}
      saved={saved}
      problemsOf={serviceProblems}
      save={(draft) => saveDeskService(client, draft, id)}
      savedMessage="Услуга сохранена"
    >
      {(bind, { isAvailable }) => (
        <>
          <FieldGroup title="Об услуге">
            <TextField {...bind('name')} label="Название" isRequired />
            <TextArea {...bind('description')} label="Описание" rows={2} maxLength={catalogueLimits.description} />
            <AreaField bind={bind} areas={areas} />
            <PriceField
              {...bind('price')}
              label="Цена записи"
              description="Пациент платит при записи, а консультация с карты не списывается. Оставьте пустым, если услуга входит в тариф."
            />
          </FieldGroup>
          <FieldGroup title="Доступность">
            <Switch {...bind('isAvailable')} label="Услуга оказывается" />
            {!isAvailable && (
              <TextArea
                {...bind('unavailableText')}
                label="Что сказать пациенту"
                description={`Если оставить пустым: «${reasonMessages.serviceUnavailable}».`}
                rows={2}
                maxLength={catalogueLimits.description}
              />
            )}
          </FieldGroup>
        </>
      )}
    </Editor>
  );
}
