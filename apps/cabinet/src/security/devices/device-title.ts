import type { Device } from '@medcabinet/domain';

export const deviceTitle = ({ name, browser }: Device) => (browser ? `${name}, ${browser}` : name);
