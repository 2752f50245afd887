import { saveStaff, type Area, type Client, type StaffMember } from '@medcabinet/api';
import {
  formatFullName,
  MIN_NEW_PASSWORD_LENGTH,
  newPasswordProblem,
  staffLimits,
  staffProblems,
  type StaffDraft,
} from '@medcabinet/domain';
import { Checkbox, DecimalField, Link, PasswordField, Tags, Text, TextArea, TextField } from '@medcabinet/ui';
import { useState } from 'react';
import { Editor, FieldGroup, type Bind } from '../editing/Editor.tsx';
import { RowsField } from '../editing/RowsField.tsx';
import { ResetSecondFactor } from './ResetSecondFactor.tsx';
import { takesBookings } from './takes-bookings.ts';

export const STAFF_LIST = { href: '/staff', label: 'Сотрудники' };

const BLANK: StaffDraft & Partial<StaffMember> = {
  lastName: '',
  firstName: '',
  middleName: '',
  email: '',
  speciality: '',
  yearsOfPractice: null,
  education: '',
  about: '',
  areaIds: [],
  topicIds: [],
  isAdmin: false,
  isActive: true,
};

function Areas({ bind, areas }: { bind: Bind<StaffDraft>; areas: Area[] }) {
  const chosen = bind('areaIds');
  const topics = bind('topicIds');

  function topicsField({ id, name, topics: ofArea }: Area) {
    const isHere = (topicId: number) => ofArea.some((topic) => topic.id === topicId);
    return (
      <Tags
        key={id}
        label={`Темы: ${name}`}
        description="Если не выбрать ни одной, сотрудник работает со всеми."
        options={ofArea.map((topic) => ({ value: String(topic.id), label: topic.name }))}
        value={topics.value.filter(isHere).map(String)}
        onChange={(ids) => topics.onChange([...topics.value.filter((each) => !isHere(each)), ...ids.map(Number)])}
      />
    );
  }

  return (
    <FieldGroup title="Где работает">
      {areas.length > 0 && <RowsField {...chosen} label="Направления" rows={areas} />}
      {areas.filter((area) => chosen.value.includes(area.id) && area.topics.length > 0).map(topicsField)}
      <Text tone="muted">
        Нет нужного? <Link href="/areas/new">Добавьте направление</Link> и вернитесь: введённое здесь сохранится.
      </Text>
    </FieldGroup>
  );
}

interface StaffEditorProps {
  client: Client;
  member: StaffMember | undefined;
  areas: Area[];
  isOwn: boolean;
}

export function StaffEditor({ client, member, areas, isOwn }: StaffEditorProps) {
  const { id, weeklyMinutes: _minutes, hasSecondFactor: _factor, ...saved } = member ?? BLANK;
  // Apart from the editor's values, which are written to the browser's storage.
  const [password, setPassword] = useState('');

  async function save(draft: StaffDraft) {
    const savedId = await saveStaff(client, draft, password, id);
    return { next: !member && takesBookings(draft, areas) ? `/staff/${savedId}/schedule` : STAFF_LIST.href };
  }

  return (
    <Editor<StaffDraft>
      client={client}
      title={member ? formatFullName(member) : 'Новый сотрудник'}
      list={STAFF_LIST}
      saved={saved}
      problemsOf={(draft) => ({
        ...staffProblems(draft),
        password: password ? newPasswordProblem(password) : undefined,
      })}
      save={save}
      savedMessage="Сотрудник сохранён"
    >
      {(bind) => (
        <>
          <FieldGroup title="Что увидят пациенты">
            <TextField {...bind('lastName')} label="Фамилия" autoComplete="off" isRequired />
            <TextField {...bind('firstName')} label="Имя" autoComplete="off" isRequired />
            <TextField {...bind('middleName')} label="Отчество" autoComplete="off" />
            <TextField {...bind('speciality')} label="Специальность" description="Например, «Врач-кардиолог»." />
            <DecimalField
              {...bind('yearsOfPractice')}
              label="Стаж, лет"
              description="Дальше он будет расти сам."
              fractionDigits={0}
            />
            <TextArea {...bind('education')} label="Образование" rows={2} maxLength={staffLimits.text} />
            <TextArea {...bind('about')} label="О специалисте" rows={3} maxLength={staffLimits.text} />
          </FieldGroup>
          <Areas bind={bind} areas={areas} />
          <FieldGroup title="Доступ">
            <TextField {...bind('email')} type="email" label="Почта для входа" autoComplete="off" isRequired />
            {!isOwn && (
              <PasswordField
                name="password"
                label={member ? 'Новый пароль' : 'Пароль'}
                description={
                  member
                    ? 'Заполните, только если прежний забыт: сотрудник выйдет на всех устройствах.'
                    : `Не короче ${MIN_NEW_PASSWORD_LENGTH} символов. Передайте его сотруднику: после входа он сможет задать свой.`
                }
                autoComplete="new-password"
                isRequired={!member}
                value={password}
                onChange={setPassword}
              />
            )}
            <Checkbox
              {...bind('isAdmin')}
              label="Администратор"
              description="Видит записи всех пациентов, управляет сотрудниками, картами и тарифами."
              isDisabled={isOwn}
            />
            {member && (
              <Checkbox
                {...bind('isActive')}
                label="Работает"
                description="Снимите отметку, чтобы закрыть вход и запись. Прежние консультации сохранятся."
                isDisabled={isOwn}
              />
            )}
          </FieldGroup>
          {member && !isOwn && <ResetSecondFactor client={client} member={member} />}
        </>
      )}
    </Editor>
  );
}
