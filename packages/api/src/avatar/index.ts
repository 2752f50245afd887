export { removeAvatar, saveAvatar } from './calls.ts';
