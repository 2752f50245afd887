export { CallWindow, type CallWindowProps } from './CallWindow/CallWindow.tsx';
