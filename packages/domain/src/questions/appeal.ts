import type { Inquiry } from './inquiry.ts';

export const deviceDetailLabels = {
  system: 'Операционная система',
  device: 'Устройство и браузер',
  appVersion: 'Версия приложения',
};

export type DeviceDetails = Record<keyof typeof deviceDetailLabels, string>;

export const MAX_DEVICE_DETAIL_LENGTH = 200;

export interface Appeal extends Inquiry {
  serviceId: number;
  deviceDetails: DeviceDetails;
}
