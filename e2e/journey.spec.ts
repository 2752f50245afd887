import { test } from './fixtures.ts';
import { journeyTests } from './journey.ts';

// A file that sets this gets a server of its own, and the journey starts from an empty account.
test.use({ extensions: 'on' });

journeyTests();
