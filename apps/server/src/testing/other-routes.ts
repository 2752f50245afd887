import { featureSamples } from './feature-samples.ts';

/** The audit of access fails for a route that is neither a declared call nor listed here. */
export const routesBesideTheContract = [
  'GET /healthz',
  'GET /readyz',
  'GET /metrics',
  'GET /config.json',
  'GET /openapi.json',
  'GET /manifest.webmanifest',
  'POST /graphql',
  'GET /*',
  ...featureSamples.flatMap(({ routes = [] }) => routes),
];
