import type { PlainDate } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useId, useState, type ComponentProps } from 'react';
import { expect, fireEvent, fn, screen } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { calendarDriver } from '../../fields/Calendar/calendar.driver.ts';
import { ComboBox } from '../../fields/ComboBox/ComboBox.tsx';
import { DatePicker } from '../../fields/DatePicker/DatePicker.tsx';
import { expectFocus, textDriver } from '../../fields/Field/field.driver.ts';
import { searchCities, specialities, TODAY } from '../../fields/Field/field.fixtures.tsx';
import { Form } from '../../fields/Form/Form.tsx';
import { listDriver } from '../../fields/OptionList/list.driver.ts';
import { Select } from '../../fields/Select/Select.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { overlayDriver } from './dialog.driver.ts';
import { Dialog } from './Dialog.tsx';
import type { Option } from '../../fields/Field/field-props.ts';

function Booking(props: ComponentProps<typeof Dialog>) {
  const formId = useId();
  const [isOpen, setOpen] = useState(props.isOpen);
  const [speciality, setSpeciality] = useState<string | null>(null);
  const [city, setCity] = useState<Option | null>(null);
  const [day, setDay] = useState<PlainDate | null>(null);

  function close() {
    setOpen(false);
    props.onClose();
  }

  const actions = (
    <>
      <Button variant="quiet" onPress={close}>
        Не сейчас
      </Button>
      <Button type="submit" form={formId}>
        Найти время
      </Button>
    </>
  );
  return (
    <>
      <Button onPress={() => setOpen(true)}>Записаться</Button>
      <Dialog actions={actions} {...props} isOpen={isOpen} onClose={close}>
        {props.children ?? (
          <Form id={formId} onSubmit={close}>
            <Select
              label="Специальность"
              isRequired
              options={specialities}
              value={speciality}
              onChange={setSpeciality}
            />
            <ComboBox label="Город" search={searchCities} value={city} onChange={setCity} />
            <DatePicker label="День" today={TODAY} min={TODAY} value={day} onChange={setDay} />
          </Form>
        )}
      </Dialog>
    </>
  );
}

const meta = {
  title: 'Primitives/Overlays/Dialog',
  component: Dialog,
  render: (args) => <Booking {...args} />,
  args: { isOpen: false, title: 'Запись к врачу', description: 'Подберём ближайшее свободное время.', onClose: fn() },
  parameters: {
    guide: {
      use: 'For a short task that interrupts the page. On a phone it is a sheet at the bottom. For a yes or no, use ConfirmDialog.',
      keyboard: { Tab: 'Cycles inside the dialog.', Escape: 'Closes an open list or calendar; otherwise, the dialog.' },
      accessibility: [
        'The title names the dialog, and the page behind it is inert.',
        'The focus returns to whatever opened it.',
        'The title and the actions stay in view while the content scrolls, except on a very low screen.',
      ],
    },
  },
} satisfies Meta<typeof Dialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OpenedAndClosed: Story = {
  play: async ({ userEvent }) => {
    const dialog = overlayDriver(userEvent, 'Записаться');
    await expectFocus(await dialog.open());
    await userEvent.keyboard('{Escape}');
    await dialog.expectClosed();
    await dialog.open();
    await userEvent.click(screen.getByRole('button', { name: 'Закрыть' }));
    await dialog.expectClosed();
  },
};

export const FieldsByMouse: Story = {
  play: async ({ args, userEvent }) => {
    const dialog = overlayDriver(userEvent, 'Записаться');
    const list = listDriver(userEvent);
    const calendar = calendarDriver(userEvent);
    await dialog.open();
    const select = screen.getByRole('button', { name: /Специальность/ });
    await userEvent.click(select);
    await list.pick('Невролог');
    await list.expectClosed();
    await expect(select).toHaveTextContent('Невролог');

    const city = screen.getByRole('combobox');
    await userEvent.type(city, 'Твер');
    await list.pick('Тверь');
    await list.expectClosed();
    await expect(city).toHaveValue('Тверь');

    await calendar.open();
    await calendar.pick('15 марта 2027');
    await calendar.expectClosed();
    await textDriver(userEvent, 'День').expectText('15.03.2027');
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};

export const FieldsByKeyboard: Story = {
  play: async ({ userEvent }) => {
    const dialog = overlayDriver(userEvent, 'Записаться');
    const list = listDriver(userEvent);
    const calendar = calendarDriver(userEvent);
    await dialog.open();
    const select = screen.getByRole('button', { name: /Специальность/ });
    await userEvent.keyboard('{Tab}{Tab}{Enter}');
    await expectFocus(await list.option('Терапевт'));
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expectFocus(select);
    await expect(select).toHaveTextContent('Кардиолог');

    await userEvent.keyboard('{Tab}Твер');
    await list.option('Тверь');
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await list.expectClosed();
    await expect(screen.getByRole('combobox')).toHaveValue('Тверь');

    await userEvent.keyboard('{Tab}{Tab}{Enter}');
    await calendar.expectFocusOn('10 марта 2027');
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await calendar.expectClosed();
    await expectFocus(calendar.opener());
    await textDriver(userEvent, 'День').expectText('17.03.2027');
  },
};

export const EscapeClosesOnlyThePopover: Story = {
  play: async ({ args, userEvent }) => {
    const dialog = overlayDriver(userEvent, 'Записаться');
    const list = listDriver(userEvent);
    const calendar = calendarDriver(userEvent);
    await dialog.open();
    const select = screen.getByRole('button', { name: /Специальность/ });
    await userEvent.click(select);
    await list.option('Терапевт');
    await userEvent.keyboard('{Escape}');
    await list.expectClosed();
    await expectFocus(select);

    await userEvent.type(screen.getByRole('combobox'), 'Твер');
    await list.option('Тверь');
    await userEvent.keyboard('{Escape}');
    await list.expectClosed();

    await calendar.open();
    await calendar.expectFocusOn('10 марта 2027');
    await userEvent.keyboard('{Escape}');
    await calendar.expectClosed();
    await expectFocus(calendar.opener());
    await expect(args.onClose).not.toHaveBeenCalled();

    await userEvent.keyboard('{Escape}');
    await dialog.expectClosed();
  },
};

export const ClosedByAPressOutside: Story = {
  play: async ({ userEvent }) => {
    const dialog = overlayDriver(userEvent, 'Записаться');
    const calendar = calendarDriver(userEvent);
    const { parentElement: scrim } = await dialog.open();
    await calendar.open();
    await calendar.pick('15 марта 2027');
    await calendar.expectClosed();
    await userEvent.click(scrim ?? document.body);
    await dialog.expectClosed();
  },
};

export const KeptThroughADoubleClick: Story = {
  play: async ({ args, userEvent }) => {
    const dialog = await overlayDriver(userEvent, 'Записаться').open();
    const scrim = dialog.parentElement ?? document.body;
    await fireEvent.pointerDown(scrim);
    await fireEvent.click(scrim, { detail: 2 });
    await expect(args.onClose).not.toHaveBeenCalled();
    await expect(dialog).toBeInTheDocument();
  },
};

export const LongText: Story = {
  args: {
    title: 'Памятка',
    actions: undefined,
    children: Array.from({ length: 30 }, (_, index) => (
      <Text key={index}>Перед консультацией приготовьте выписки и список лекарств, которые принимаете.</Text>
    )),
  },
  play: async ({ userEvent }) => {
    const dialog = overlayDriver(userEvent, 'Записаться');
    const { top, bottom } = (await dialog.open()).getBoundingClientRect();
    await expect(top).toBeGreaterThanOrEqual(0);
    await expect(bottom).toBeLessThanOrEqual(innerHeight);
  },
};

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  render: (args) => <Booking {...args} isOpen />,
};
