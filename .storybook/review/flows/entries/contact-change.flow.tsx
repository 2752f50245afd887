import { createContactChangeMachine, type ContactChangeSnapshot } from '@medcabinet/flows';
import { ProfileScreen } from '../../../../apps/cabinet/src/profile/ProfileScreen.tsx';
import { ContactChangeScreen } from '../../../../apps/cabinet/src/security/contact-change/ContactChangeScreen.tsx';
import { defineFlow, refusal } from '../model/flow.ts';
import { fill, inTurn, press } from '../stage/gestures.ts';
import { codeLooks, codeOutcomes, codeStanding, KAZAKH_PHONE, resendCode } from './code-confirmation.ts';

const NEW_PHONE = '79161234567';

function situation(snapshot: ContactChangeSnapshot) {
  const { contact, sentCodes } = snapshot.context;
  return (snapshot.matches('contact') || snapshot.matches('code')) && codeStanding(sentCodes[contact]);
}

const taken = refusal('The number belongs to another account', 'invalid', 'phoneLinkedElsewhere');

export const contactChange = defineFlow({
  id: 'contact-change',
  title: 'Contact change',
  summary: 'A patient changes her phone, or in the same steps her e-mail, by a code sent to the new one.',
  createMachine: ({ pending, now }) =>
    createContactChangeMachine({ now, solveCaptcha: pending, requestCode: pending, confirmCode: pending }),
  input: { channel: 'sms' },
  scene: { path: '/lk/profile' },
  render: (props) => (
    <>
      <ProfileScreen />
      <ContactChangeScreen {...props} />
    </>
  ),

  moves: {
    enterContact: {
      label: 'Enter a new number',
      event: { type: 'SUBMIT_CONTACT', contact: NEW_PHONE },
      perform: inTurn(fill('Новый номер', '8 916 123-45-67'), press('Продолжить')),
    },
    enterKazakhPhone: {
      label: 'Enter a Kazakh number',
      event: { type: 'SUBMIT_CONTACT', contact: KAZAKH_PHONE },
      perform: inTurn(fill('Новый номер', '+7 701 123-45-67'), press('Продолжить')),
    },
    enterCode: { label: 'Enter a code', event: { type: 'SUBMIT_CODE', code: '0427' }, perform: fill('Код', '#0427') },
    resendCode,
    editContact: { label: 'Correct the number', event: { type: 'EDIT_CONTACT' }, perform: press(/Указать другой/) },
    close: { label: 'Close the dialog', event: { type: 'CLOSE' }, perform: press('Закрыть') },
    resume: {
      label: 'Come back after a reload at the code step',
      event: {
        type: 'RESUME',
        progress: {
          contact: NEW_PHONE,
          sentCodes: { [NEW_PHONE]: { isSpent: false, wasSent: true, isResumed: true } },
        },
      },
      when: ({ context }) => context.contact === '',
    },
  },

  outcomes: {
    ...codeOutcomes,
    requestCode: { ...codeOutcomes.requestCode, taken },
    confirmCode: { ...codeOutcomes.confirmCode, taken },
  },

  looks: {
    contact: { title: 'New number or address', shows: /(номер телефона|электронную почту)\n[^]*\nПродолжить\n/ },
    ...codeLooks,
    'code/sent.entering': { title: 'Code', shows: /Код подтверждения[^]*\nПодтвердить\n/ },
    'code/sent.confirming': { title: 'Checking the code', shows: /Код подтверждения/ },
    saved: { title: 'Saved', shows: /Изменения сохранены/ },
    closed: { title: 'Closed', shows: /^(?![^]*(Код подтверждения|Изменения сохранены|Новый номер))[^]*Профиль/ },
  },

  situation,
});
