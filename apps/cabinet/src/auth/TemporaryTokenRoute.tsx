export function TemporaryTokenRoute() {
  return null;
}
