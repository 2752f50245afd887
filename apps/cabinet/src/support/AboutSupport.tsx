import { Button, ButtonLink, Dialog, Link, Text } from '@medcabinet/ui';
import { useState } from 'react';
import { paths } from '../app/paths.ts';
import { SupportLine } from './SupportLine.tsx';

export function AboutSupport() {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" size="compact" onPress={() => setIsOpen(true)}>
        О разделе
      </Button>
      <Dialog
        isOpen={isOpen}
        onClose={() => setIsOpen(false)}
        title="О разделе"
        actions={<ButtonLink href={paths.createAppeal}>Написать в поддержку</ButtonLink>}
      >
        <Text>
          Напишите нам, если в личном кабинете что-то не работает, непонятно, как им пользоваться, или у вас есть
          пожелание. Обычно мы отвечаем в течение суток: в чате обращения или по телефону, как вам удобнее.
        </Text>
        <Text>
          Поддержка не даёт медицинских советов: для этого есть <Link href={paths.booking}>консультация врача</Link>. О
          том, что входит в вашу карту, можно <Link href={paths.askQuestion}>задать вопрос по услугам</Link>.
        </Text>
        <SupportLine />
      </Dialog>
    </>
  );
}
