import * as chrome from '../chrome/chrome.css.ts';
import { StoryLink } from '../chrome/StoryLink.tsx';
import { flows } from '../flows/entries/index.ts';
import { playgroundId, storyboardId } from '../flows/link/playground-link.ts';
import type { Flow } from '../flows/model/flow.ts';
import * as styles from './welcome.css.ts';

const GUIDES: Record<string, Record<string, string>> = {
  'If you are a designer': {
    'Start with a storyboard.': 'It lays out every screen of a flow, with what leads to each and where it can go next.',
    'Click a screen': 'to open it in the playground, where it works: type, press, and watch the chart follow.',
    'Click any state on the chart': 'to jump there. Step back undoes a step, and Restart undoes them all.',
    'Try the hard cases:':
      'a 320 px phone and a desktop above the screen, the dark theme and large text in Storybook’s toolbar.',
  },
  'If you are a tester': {
    'Play the server.':
      'Under World, set what each service answers and how slowly: any refusal, a timeout, no connection, or “Ask me”. Lists of days and slots can fail or be empty too.',
    'Move the clock,':
      'which otherwise stands still, to run a countdown out. Change the patient’s time zone there too.',
    'Read the Log,': 'and click a row to return to that step. Context shows what the flow remembers.',
    'Put a link in your bug report.':
      'Copy link, or the address bar, replays every step with the text you submitted and your World settings. So type nothing real.',
  },
  'Also in each flow': {
    'A story for every state': 'shows that screen alone, at the size of the canvas.',
    Journeys: 'play a named case by themselves. The Interactions panel lists their steps.',
    'Generated Paths': 'is the automatic test that takes every transition on the real screens.',
  },
  'Elsewhere in the sidebar': {
    Screens: 'shows the cabinet’s pages while loading, empty, failed and full.',
    'Foundations, Primitives, Patterns and Health':
      'are the design system. Each part’s Docs page says when to use it, and how it works by keyboard.',
  },
};

function FlowCard({ flow }: { flow: Flow }) {
  return (
    <li className={styles.flow}>
      <div className={styles.flowTitle}>
        <h3 className={styles.flowName}>{flow.title}</h3>
        <span className={styles.small}>{Object.keys(flow.looks).length}&nbsp;states</span>
      </div>
      <p className={styles.small}>{flow.summary}</p>
      <div className={styles.links}>
        <StoryLink
          storyId={playgroundId(flow)}
          className={chrome.button}
          tone="primary"
          aria-label={`${flow.title} playground`}
        >
          Playground
        </StoryLink>
        <StoryLink storyId={storyboardId(flow)} className={chrome.button} aria-label={`${flow.title} storyboard`}>
          Storyboard
        </StoryLink>
      </div>
    </li>
  );
}

export function Welcome() {
  return (
    <main lang="en" className={styles.page}>
      <header>
        <h1 className={styles.title}>Review the patient’s cabinet, state by state</h1>
        <p className={styles.lead}>
          These are the real screens, run by the real logic. Only the server and the clock are pretend, and you control
          them. Nothing is sent anywhere, and nothing can be broken.
        </p>
      </header>
      <section>
        <h2 className={styles.heading}>Flows</h2>
        <ul className={styles.flows}>
          {flows
            .toSorted((a, b) => a.title.localeCompare(b.title))
            .map((flow) => (
              <FlowCard key={flow.id} flow={flow} />
            ))}
        </ul>
      </section>
      <div className={styles.guides}>
        {Object.entries(GUIDES).map(([heading, tips]) => (
          <section key={heading}>
            <h2 className={styles.heading}>{heading}</h2>
            <ul className={styles.steps}>
              {Object.entries(tips).map(([opening, rest]) => (
                <li key={opening}>
                  <strong>{opening}</strong> {rest}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </main>
  );
}
