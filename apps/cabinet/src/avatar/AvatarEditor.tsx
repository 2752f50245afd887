export function AvatarEditor() {
  return null;
}
