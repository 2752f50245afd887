import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { Link } from '../../actions/Link/Link.tsx';
import { Banner } from '../../display/Banner/Banner.tsx';
import { Divider } from '../../display/Divider/Divider.tsx';
import { TextField } from '../../fields/TextField/TextField.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { WHOLE_PAGE } from '../cabinet.fixtures.ts';
import { EmergencyNotice } from '../EmergencyNotice/EmergencyNotice.tsx';
import { EntryPage } from './EntryPage.tsx';

function SignInForm() {
  const [phone, setPhone] = useState('');
  return (
    <Stack>
      <TextField label="Номер телефона" value={phone} onChange={setPhone} />
      <Button>Получить код</Button>
      <Divider label="или" />
      <Button variant="secondary">Войти по паролю</Button>
    </Stack>
  );
}

const meta = {
  title: 'Patterns/EntryPage',
  component: EntryPage,
  args: {
    brand: 'Личный кабинет',
    title: 'Вход',
    subtitle: 'Пришлём код в СМС на ваш номер.',
    tagline: 'Врач на связи, где бы вы ни были',
    footer: (
      <>
        <Text>
          Поддержка: <Link href="tel:88000000000">8 800 000-00-00</Link>
        </Text>
        <EmergencyNotice />
      </>
    ),
    children: <SignInForm />,
  },
  parameters: {
    ...WHOLE_PAGE,
    guide: {
      use: 'For pages seen before signing in. It imports nothing heavier than a button and a link, so the first load stays small.',
      keyboard: { Tab: 'Goes through the back control, the form and the footer.' },
      accessibility: [
        'The title is the only h1 and names the browser tab; when it changes it takes the focus, unless a field already has it.',
        'The form starts at a fixed height, so an error that appears does not move the fields above it.',
        'The drawing is decoration and is left out on narrow screens.',
      ],
    },
  },
} satisfies Meta<typeof EntryPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SignIn: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Вход');
    await waitFor(() => expect(document.title).toBe('Вход — Личный кабинет'));
  },
};

const goBack = fn();

export const SecondStep: Story = {
  args: {
    title: 'Код из СМС',
    subtitle: 'Отправили его на ваш номер.',
    back: { label: 'Другой номер', onPress: goBack },
    children: <Banner tone="danger">Срок действия кода истёк. Запросите новый.</Banner>,
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Другой номер' }));
    await expect(goBack).toHaveBeenCalledOnce();
  },
};

export const AllStates: Story = { tags: ['visual'] };
