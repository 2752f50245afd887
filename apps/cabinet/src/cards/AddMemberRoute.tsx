export function AddMemberRoute() {
  return null;
}
