export function TariffsScreen() {
  return null;
}
