export { startServer } from '../scripts/built-server.js';
