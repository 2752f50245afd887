export function FamilyRoutes() {
  return null;
}
