import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { SanitizedHtml } from './SanitizedHtml.tsx';

const ARTICLE = `
<h1>Как вести дневник питания</h1>
<p style="color: #ccc">Пример статьи. Записывайте <b>всё, что съели</b>, сразу после еды.</p>
<ul><li>время и блюдо;</li><li>размер порции;</li><li>самочувствие через час.</li></ul>
<h4>Образец записи</h4>
<table>
  <caption>Среда, 10 марта</caption>
  <thead><tr><th>Время</th><th>Блюдо</th><th>Порция</th><th>Самочувствие</th></tr></thead>
  <tbody>
    <tr><th scope="row">08:00</th><td>Овсяная каша</td><td>200&nbsp;г</td><td>Хорошее</td></tr>
    <tr><th scope="row">13:00</th><td colspan="3">Обед пропущен</td></tr>
  </tbody>
</table>
<blockquote>Покажите дневник врачу на следующей консультации.</blockquote>
<hr>
<p><a href="https://example.org/diary">Бланк дневника</a> · <a href="tel:+78000000000">8&nbsp;800&nbsp;000-00-00</a></p>`;

const UNSAFE = `
<p id="root" class="x" onclick="alert(1)" style="position: fixed" aria-hidden="true">Остаётся только текст.</p>
<script>alert(1)</script><style>body { display: none }</style>
<img src="x" onerror="alert(1)"><iframe srcdoc="x"></iframe><svg onload="alert(1)"></svg>
<form action="/"><input name="password"></form>
<p><a href=" java&#9;script:alert(1)">Это</a> <a href="data:text/html,x">не</a> <a href="/logout">ссылки.</a></p>`;

const meta = {
  title: 'Primitives/Media/SanitizedHtml',
  component: SanitizedHtml,
  args: { html: ARTICLE },
  parameters: {
    guide: {
      use: 'For HTML that comes from a server: a diet, a legal text, an error from an analyser. Only text, headings, lists, tables and `http(s)`, `mailto` and `tel` links are kept; images, styles, forms and scripts are dropped. On a server it renders an empty element, which is filled in the browser. For plain text, use Text.',
      keyboard: { Tab: 'Moves through links and tables.', '←, →': 'Scrolls a table that is wider than the screen.' },
      accessibility: [
        'Headings are renumbered to continue the page’s outline from `headingLevel`.',
        'The author’s colours and sizes are dropped, so both themes and large text hold.',
        'A wide table scrolls in its own named frame and never widens the page.',
      ],
    },
  },
} satisfies Meta<typeof SanitizedHtml>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Article: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getAllByRole('heading').map(({ tagName }) => tagName)).toEqual(['H3', 'H4']);
    await expect(canvas.getByRole('cell', { name: 'Обед пропущен' })).toHaveAttribute('colspan', '3');
    await expect(canvas.getByRole('link', { name: 'Бланк дневника' })).toHaveAttribute('target', '_blank');
    await expect(canvas.getByRole('link', { name: /800/ })).not.toHaveAttribute('target');
  },
};

export const UnsafeMarkup: Story = {
  args: { html: UNSAFE },
  play: async ({ canvas }) => {
    const markup = canvas.getByText('Остаётся только текст.').parentElement?.innerHTML.replaceAll('\n', '');
    await expect(markup).toBe('<p>Остаётся только текст.</p><p>Это не ссылки.</p>');
  },
};

export const TooLong: Story = {
  render: () => <SanitizedHtml html={'<p>Абзац</p>'.repeat(50_000)} />,
  play: async ({ canvas }) => {
    await expect(canvas.getByText(/слишком длинный/)).toBeVisible();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Card>
      <SanitizedHtml {...args} />
    </Card>
  ),
};
