import { Route, Routes } from 'react-router-dom';
import { MissingPage } from '../shell/MissingPage.tsx';
import { EditRelativeRoute } from './EditRelativeRoute.tsx';
import { FamilyScreen } from './FamilyScreen.tsx';
import { RelativeForm } from './RelativeForm.tsx';

export function FamilyRoutes() {
  return (
    <Routes>
      <Route index element={<FamilyScreen />} />
      <Route path="add" element={<RelativeForm />} />
      <Route path=":memberId" element={<EditRelativeRoute />} />
      <Route path="*" element={<MissingPage />} />
    </Routes>
  );
}
