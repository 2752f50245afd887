import { UiProvider, type UiProviderProps } from '@medcabinet/ui';
import type { Preview } from '@storybook/react-vite';
import MockDate from 'mockdate';
import { configure } from 'storybook/test';
import { DocsPage } from './DocsPage.tsx';
import { FROZEN_NOW } from './frozen-now.ts';
import { storySource } from './story-source.ts';
import modes from './modes.json';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/**
 * React Aria announces a pending button through a node that points at the button and lingers for seven seconds. Once
 * the button has gone, axe takes that spent announcement for a picture with no name.
 */
const SPENT_ANNOUNCEMENTS = '[data-live-announcer] [role="img"]';

/** Nobody reads the passed checks of a test run, and describing them is a large part of axe's work. */
const IN_TEST_RUN = navigator.webdriver ? { resultTypes: ['violations'] } : {};

configure({
  // The default of one second measures the machine's load, not the story.
  asyncUtilTimeout: 10_000,
  // The default prints the whole page on every failed poll of a `findBy`.
  getElementError: (message) => new Error(message ?? undefined),
});

declare const __STORYBOOK_PREVIEW__: { view: { showMain: () => void } };

/**
 * Storybook hides the page behind a spinner 100 ms after a story is chosen, even if the story is mounting by then.
 * Such a story would measure every element as empty and fail to focus any. Showing the page cancels that timer.
 */
const cancelSpinner = () => __STORYBOOK_PREVIEW__.view.showMain();

const viewport = (name: string, width: number, height: number) => ({
  name: `${name}, ${width} px`,
  styles: { width: `${width}px`, height: `${height}px` },
});

const toolbar = (title: string, icon: 'mirror' | 'zoom' | 'globe', items: string[]) => ({
  description: title,
  toolbar: { title, icon, items, dynamicTitle: true },
});

export default {
  tags: ['autodocs'],
  globalTypes: {
    theme: toolbar('Theme', 'mirror', ['light', 'dark']),
    textSize: toolbar('Text size', 'zoom', ['normal', 'large']),
    timeZone: toolbar('Time zone', 'globe', ['Europe/Moscow', 'Europe/Kaliningrad', 'Asia/Vladivostok']),
  },
  initialGlobals: { theme: 'light', textSize: 'normal', timeZone: 'Europe/Moscow' },
  parameters: {
    a11y: {
      test: 'error',
      context: { exclude: [SPENT_ANNOUNCEMENTS] },
      options: { runOnly: WCAG_22_AA, ...IN_TEST_RUN },
    },
    backgrounds: { disable: true },
    chromatic: { modes, prefersReducedMotion: 'reduce' },
    docs: { page: DocsPage, source: { type: 'code', transform: storySource } },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Flows',
          ['Login', 'Registration', 'Restore', 'Contact change', 'Purchase', 'Booking', 'Reschedule', 'Call'],
          'Screens',
          'Foundations',
          ['Colour', 'Type', 'Spacing', 'Icon', 'Russian wording', 'UiProvider'],
          'Primitives',
          'Patterns',
          'Health',
        ],
      },
    },
    viewport: {
      options: {
        smallPhone: viewport('Small phone', 320, 568),
        phone: viewport('Phone', 360, 740),
        tablet: viewport('Tablet', 768, 1024),
        desktop: viewport('Desktop', 1280, 800),
      },
    },
  },
  beforeEach: () => {
    cancelSpinner();
    // What one story announced must not be found by the next.
    for (const log of document.querySelectorAll('[data-live-announcer] [role="log"]')) log.replaceChildren();
    MockDate.set(FROZEN_NOW);
    return () => MockDate.reset();
  },
  decorators: [
    (Story, { globals }) => {
      const { theme, textSize, timeZone } = globals as Omit<UiProviderProps, 'children'>;
      // A link in a story must not take the frame away from the story.
      return (
        <UiProvider theme={theme} textSize={textSize} timeZone={timeZone} router={{ navigate: () => {} }}>
          <Story />
        </UiProvider>
      );
    },
  ],
} satisfies Preview;
