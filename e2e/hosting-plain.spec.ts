import { hostedJourney, test } from './hosting.ts';

test.use({ extensions: 'off' });

test('the static build works under nginx against a plain back end @release', hostedJourney);
