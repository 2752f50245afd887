import { sample } from '@medcabinet/api/fixtures';
import { createClientCareMachine } from '@medcabinet/flows';
import { ClientCarePrompt } from '../../../../../apps/cabinet/src/chat/prompts/ClientCarePrompt.tsx';
import { defineFlow, refusal } from '../../model/flow.ts';
import { press } from '../../stage/gestures.ts';
import { ChatWithPrompt } from './ChatWithPrompt.tsx';
import { disable, disabledLook, promptScene } from './prompt-scene.ts';

export const clientCare = defineFlow({
  id: 'client-care',
  title: 'Client care',
  summary: 'In the chat, the service offers a follow-up consultation. Yes leads on to booking, and no is sent at once.',
  createMachine: ({ pending }) => createClientCareMachine({ decline: pending }),
  input: { taskId: sample.openTask.id, isEnabled: true },
  scene: promptScene('auto', 'Как вы себя чувствуете после разговора с врачом?'),
  render: (props) => (
    <ChatWithPrompt>
      <ClientCarePrompt {...props} />
    </ChatWithPrompt>
  ),

  moves: {
    yes: { label: 'Answer yes', event: { type: 'YES' }, perform: press('Да') },
    no: { label: 'Answer no', event: { type: 'NO' }, perform: press('Нет') },
    disable: { ...disable, when: (snapshot) => snapshot.matches('asking') },
  },

  outcomes: {
    decline: {
      taken: { label: 'The answer is taken', gives: {} },
      refused: refusal('The answer is refused', 'refused'),
    },
  },

  looks: {
    asking: { title: 'Question', shows: /поговорить с врачом\?[^]*\nДа\s+Нет\s/ },
    declining: { title: 'Sending «Нет»', shows: /Повторная консультация/ },
    toBooking: { title: 'On to booking', shows: /Открываем запись/ },
    declined: { title: 'Declined', shows: /Вы ответили: нет/ },
    disabled: disabledLook,
  },
});
