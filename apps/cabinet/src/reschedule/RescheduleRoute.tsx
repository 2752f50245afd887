export function RescheduleRoute() {
  return null;
}
