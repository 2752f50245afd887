export function CreateAppealScreen() {
  return null;
}
