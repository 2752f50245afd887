import { activateCard } from '@medcabinet/api';
import {
  activationCodeProblem,
  cardNumberProblem,
  failureMessages,
  failureOf,
  isCardNumberShort,
  isCardUsable,
  reasonMessages,
  type CardWithMembers,
  type Failure,
} from '@medcabinet/domain';
import { Button, ButtonLink, Dialog, Form, TextField, useNow } from '@medcabinet/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { paths } from '../app/paths.ts';
import { profileQuery } from '../profile/queries.ts';
import { HeldCardFace } from './HeldCardFace.tsx';
import { CARDS_KEY, cardsQuery } from './queries.ts';

const NUMBER_HINT = 'Номер указан на карте или в сертификате';
const SHORT_NUMBER_HINT = 'Обычно в номере не меньше 12 цифр. Проверьте, всё ли введено';
const CODE_HINT = '6 символов, указаны рядом с номером';
const CYRILLIC_HINT = 'В коде есть русские буквы. Похожие на них латинские — другие символы: проверьте раскладку';

const VAGUE_MESSAGES: string[] = [failureMessages.refused, failureMessages.conflict, failureMessages.unknown];

/** The refusal as a whole, unless the form shows it by field. */
function overall(failure: Failure | undefined): Failure | undefined {
  if (!failure || failure.fields) return undefined;
  const isUnexplained = VAGUE_MESSAGES.includes(failure.message);
  return isUnexplained ? { ...failure, message: reasonMessages.cardNotAdded } : failure;
}

function Congratulation({ card, wasHeld, onClose }: { card: CardWithMembers; wasHeld: boolean; onClose: () => void }) {
  const isUsable = isCardUsable(card, useNow());
  const news = isUsable ? 'Поздравляем, карта добавлена!' : 'Карта у вас в кабинете';
  const actions = (
    <>
      <Button variant="quiet" onPress={onClose}>
        К моим картам
      </Button>
      {isUsable && <ButtonLink href={paths.bookingWithCard(card.id)}>Получить консультацию</ButtonLink>}
    </>
  );
  return (
    <Dialog
      isOpen
      onClose={onClose}
      title={wasHeld ? 'Эта карта у вас уже есть' : news}
      description={isUsable ? 'По ней уже можно записаться на консультацию.' : 'Сейчас она не действует.'}
      actions={actions}
    >
      <HeldCardFace card={card} headingLevel={3} />
    </Dialog>
  );
}

/** What is typed outlives closing the dialog, so a stray press outside it costs nothing. */
export function AddCardDialog({ isOpen, onClose }: { isOpen: boolean; onClose: () => void }) {
  const client = useClient();
  const queries = useQueryClient();
  const formId = useId();
  const [number, setNumber] = useState('');
  const [code, setCode] = useState('');
  const [isNumberLeft, setNumberLeft] = useState(false);
  const {
    mutate,
    reset,
    data: added,
    error,
    isPending,
  } = useMutation({
    async mutationFn() {
      const held = queries.getQueryData(cardsQuery(client).queryKey) ?? [];
      const card = await activateCard(client, number, code);
      return { card, wasHeld: held.some(({ id }) => id === card.id) };
    },
    onSuccess: () => {
      setNumber('');
      setCode('');
      setNumberLeft(false);
    },
    // A lost reply may hide a success.
    onSettled: () => {
      void queries.invalidateQueries({ queryKey: CARDS_KEY });
      void queries.invalidateQueries(profileQuery(client));
    },
  });

  function close() {
    if (!isPending) reset();
    onClose();
  }

  if (added) return <Congratulation {...added} onClose={close} />;

  const failure = error ? failureOf(error) : undefined;
  // A refusal of the pair is not about what is typed after it.
  const editing = (set: (text: string) => void) => (text: string) => {
    if (overall(failure)) reset();
    set(text);
  };
  const problems = { number: cardNumberProblem(number), code: activationCodeProblem(code) };
  const submit = (
    <Button type="submit" form={formId} isPending={isPending} isBlocked={Boolean(problems.number ?? problems.code)}>
      Добавить
    </Button>
  );
  return (
    <Dialog isOpen={isOpen} onClose={close} title="Добавить карту" actions={submit}>
      <Form id={formId} problems={problems} errors={failure?.fields} isPending={isPending} onSubmit={mutate}>
        <FailureBanner failure={overall(failure)} />
        <TextField
          label="Карта или сертификат"
          name="number"
          description={isNumberLeft && isCardNumberShort(number) ? SHORT_NUMBER_HINT : NUMBER_HINT}
          placeholder="0000-0000-0000"
          autoComplete="off"
          autoFocus
          value={number}
          onChange={editing(setNumber)}
          onBlur={() => setNumberLeft(true)}
        />
        <TextField
          label="Код активации"
          name="code"
          description={/\p{Script=Cyrillic}/u.test(code) ? CYRILLIC_HINT : CODE_HINT}
          autoComplete="off"
          value={code}
          onChange={editing(setCode)}
        />
      </Form>
    </Dialog>
  );
}
