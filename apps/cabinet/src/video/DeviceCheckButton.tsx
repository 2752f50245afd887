export function DeviceCheckButton() {
  return null;
}
