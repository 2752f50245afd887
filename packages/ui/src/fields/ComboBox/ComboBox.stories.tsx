import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { expectError } from '../Field/field.driver.ts';
import { controlled, searchCities } from '../Field/field.fixtures.tsx';
import { listDriver } from '../OptionList/list.driver.ts';
import { ComboBox } from './ComboBox.tsx';
import type { Option } from '../Field/field-props.ts';

const flakySearch = fn(searchCities);
const slowSearch = fn(searchCities);

const meta = {
  title: 'Primitives/Choices/ComboBox',
  component: ComboBox,
  render: controlled(ComboBox),
  args: { label: 'Город', value: null, search: fn(searchCities), onChange: fn() },
  parameters: {
    guide: {
      use: 'For one option out of thousands that a server searches: an address, a medicine. With `fromText` it also accepts what is not in the list.',
      keyboard: {
        Typing: 'Searches after a pause.',
        'Arrows, Enter': 'Choose a suggestion.',
        Escape: 'Closes the list and keeps the text.',
        Down: 'Opens the list, and searches again after a failure.',
      },
      accessibility: [
        'Loading, no results and failure are said in words.',
        'Text that matches nothing is kept and reported, never erased.',
        'Suggestions for earlier text go as soon as the text changes.',
        'No suggestion is ever chosen on the patient’s behalf.',
      ],
    },
  },
} satisfies Meta<typeof ComboBox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Found: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const list = listDriver(userEvent);
    const input = canvas.getByRole('combobox');
    await userEvent.type(input, 'нов');
    await list.pick('Новосибирск');
    await list.expectClosed();
    await expect(input).toHaveValue('Новосибирск');
    await userEvent.tab();
    await expect(args.onChange).toHaveBeenLastCalledWith(expect.objectContaining({ value: 'novosibirsk' }));
  },
};

export const ListOutlivesAScrollOfThePage: Story = {
  play: async ({ canvas, userEvent }) => {
    const list = listDriver(userEvent);
    await userEvent.type(canvas.getByRole('combobox'), 'нов');
    await list.option('Новосибирск');
    document.dispatchEvent(new Event('scroll'));
    await userEvent.keyboard('{Shift}');
    await expect(canvas.getByRole('combobox')).toHaveAttribute('aria-expanded', 'true');
    await list.pick('Новосибирск');
  },
};

export const NothingFound: Story = {
  play: async ({ canvas, userEvent }) => {
    const list = listDriver(userEvent);
    const input = canvas.getByRole('combobox');
    await userEvent.type(input, 'Китеж');
    await list.expectNote(/Ничего не нашлось/);
    await userEvent.keyboard('{Tab}');
    await expect(input).toHaveValue('Китеж');
    await expectError(input, 'Выберите вариант из списка');
  },
};

export const FreeText: Story = {
  args: { fromText: (text) => ({ value: '', label: text }) },
  play: async ({ args, canvas, userEvent }) => {
    const input = canvas.getByRole('combobox');
    await userEvent.type(input, 'село Дальнее ');
    await userEvent.keyboard('{Tab}');
    await expect(args.onChange).toHaveBeenLastCalledWith({ value: '', label: 'село Дальнее' });
    await expect(input).toBeValid();
  },
};

export const FailedThenRetried: Story = {
  args: { search: flakySearch },
  beforeEach: () => {
    flakySearch.mockRejectedValue(new Error('offline'));
  },
  play: async ({ canvas, userEvent }) => {
    const list = listDriver(userEvent);
    const input = canvas.getByRole('combobox');
    await userEvent.type(input, 'Твер');
    await list.expectNote(/Не удалось загрузить/);
    flakySearch.mockImplementation(searchCities);
    await userEvent.keyboard('{Escape}{ArrowDown}');
    await list.option('Тверь');

    flakySearch.mockRejectedValue(new Error('offline'));
    await userEvent.keyboard('ь');
    await list.expectNote(/Не удалось загрузить/);
    flakySearch.mockImplementation(searchCities);
    await userEvent.click(canvas.getByLabelText('Повторить поиск'));
    await list.pick('Тверь');
    await expect(input).toHaveValue('Тверь');
  },
};

export const LateReplyIgnored: Story = {
  args: { search: slowSearch },
  play: async ({ canvas, userEvent }) => {
    const list = listDriver(userEvent);
    const input = canvas.getByRole('combobox');
    let answerFirst = (_cities: Option[]) => {};
    slowSearch.mockImplementation((query) =>
      query === 'ов' ? new Promise((resolve) => (answerFirst = resolve)) : searchCities(query),
    );
    await userEvent.type(input, 'ов');
    await list.expectNote(/Ищем/);
    await waitFor(() => expect(slowSearch).toHaveBeenCalled(), { timeout: 5000 });
    await userEvent.keyboard('ос');
    await list.option('Новосибирск');
    answerFirst(await searchCities('ов'));
    await userEvent.keyboard('{ArrowDown}');
    await expect(screen.getAllByRole('option')).toHaveLength(1);
  },
};

export const NoStaleOptions: Story = {
  args: { search: fn((query: string) => (query === 'нов' ? searchCities(query) : new Promise<Option[]>(() => {}))) },
  play: async ({ canvas, userEvent }) => {
    const list = listDriver(userEvent);
    await userEvent.type(canvas.getByRole('combobox'), 'нов');
    await list.option('Новосибирск');
    await userEvent.keyboard('г');
    await list.expectNote(/Ищем/);
    await expect(screen.queryByRole('option', { name: 'Новосибирск' })).toBeNull();
  },
};

export const TypedInFull: Story = {
  args: { recognize: (text) => (text.toLowerCase() === 'тверь' ? { value: 'tver', label: 'Тверь' } : undefined) },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole('combobox'), 'тверь{Tab}');
    await expect(args.onChange).toHaveBeenLastCalledWith({ value: 'tver', label: 'Тверь' });
    await expect(canvas.getByRole('combobox')).toBeValid();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <ComboBox {...args} placeholder="Начните вводить" />
      <ComboBox {...args} value={{ value: 'tver', label: 'Тверь' }} />
      <ComboBox {...args} error="Обязательно для заполнения" />
      <ComboBox {...args} value={{ value: 'tver', label: 'Тверь' }} isDisabled />
    </Grid>
  ),
};
