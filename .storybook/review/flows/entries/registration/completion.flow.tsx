import { fieldMessages } from '@medcabinet/domain';
import { createCompletionMachine } from '@medcabinet/flows';
import { CompletionScreen } from '../../../../../apps/cabinet/src/registration/CompletionScreen.tsx';
import { defineFlow, refusal } from '../../model/flow.ts';
import { click, fill, inTurn, press } from '../../stage/gestures.ts';
import { KAZAKH_PHONE } from '../code-confirmation.ts';

const refused = (label: string, fields: Record<string, string>) => refusal(label, 'invalid', undefined, { fields });

export const completion = defineFlow({
  id: 'completion',
  title: 'Completion',
  summary: 'After her code, a newcomer gives her name, and then the rest of her profile now or later.',
  createMachine: ({ pending }) => createCompletionMachine({ save: pending }),
  scene: { path: '/auth' },
  render: (props) => <CompletionScreen {...props} profile={{ phone: KAZAKH_PHONE }} />,

  moves: {
    enterName: {
      label: 'Enter the name',
      event: { type: 'NEXT', name: { lastName: 'О’Нил', firstName: 'Әлия', countryCode: '398' } },
      perform: inTurn(fill('Фамилия', 'О’Нил'), fill('Имя', 'Әлия'), press('Далее')),
    },
    finish: {
      label: 'Enter the rest and finish',
      event: { type: 'FINISH', details: { sex: 'female', birthDate: '1969-12-31', email: 'aliya@example.org' } },
      perform: inTurn(
        click('radio', 'Женский'),
        fill('Дата рождения', '31.12.1969'),
        fill('Электронная почта', 'aliya@example.org'),
        press('Завершить регистрацию'),
      ),
    },
    later: {
      label: 'Leave the rest for later',
      event: { type: 'LATER', details: {} },
      perform: press('Заполнить позже'),
    },
    back: { label: 'Go back to the name', event: { type: 'BACK' }, perform: press('Назад') },
  },

  outcomes: {
    save: {
      saved: { label: 'The profile is saved', gives: {} },
      nameRefused: refused('The name is refused', { firstName: fieldMessages.minLength(5) }),
      emailRefused: refused('The e-mail is refused', { email: 'Этот адрес уже привязан к другому аккаунту' }),
    },
  },

  looks: {
    name: { title: 'Name', shows: /Как вас зовут/ },
    'details.entering': { title: 'The rest', shows: /Немного о вас/ },
    'details.saving': { title: 'Saving', shows: /Немного о вас/ },
    complete: { title: 'Complete', shows: /Открываем кабинет/ },
  },
});
