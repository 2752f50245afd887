import type { StoryObj } from '@storybook/react-vite';
import type { Flow } from '../model/flow.ts';
import { shortestPathTo } from '../model/explore.ts';
import { simulate } from '../model/simulation.ts';
import { FlowStage } from './FlowStage.tsx';

const parameters = { layout: 'fullscreen', chromatic: { disableSnapshot: true } };

export function playgroundStory(flow: Flow): StoryObj {
  return { parameters, render: () => <FlowStage run={simulate(flow)} /> };
}

export function storyboardStory(flow: Flow): StoryObj {
  const [first = ''] = Object.keys(flow.looks);
  return { parameters, render: () => <FlowStage run={simulate(flow, shortestPathTo(flow, first))} /> };
}
