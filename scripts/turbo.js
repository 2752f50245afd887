import { turbo } from './run.js';

turbo(process.argv.slice(2));
