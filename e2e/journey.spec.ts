import { journeyTests } from './journey.ts';

journeyTests();
