import { lazy } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { paths } from '../app/paths.ts';
import { CardsScreen } from '../cards/CardsScreen.tsx';
import { ProfileScreen } from '../profile/ProfileScreen.tsx';
import { SupportScreen } from '../support/SupportScreen.tsx';
import { TasksScreen } from '../tasks/TasksScreen.tsx';
import { MissingPage } from './MissingPage.tsx';
import { SessionProviders } from './SessionProviders.tsx';
import { Shell } from './Shell.tsx';

const BookingRoute = lazy(async () => ({ default: (await import('../booking/BookingRoute.tsx')).BookingRoute }));
const TaskRoute = lazy(async () => ({ default: (await import('../tasks/TaskRoute.tsx')).TaskRoute }));

export function SignedInArea() {
  return (
    <SessionProviders>
      <Shell>
        <Routes>
          <Route index element={<Navigate to={paths.tasks} replace />} />
          <Route path="tasks" element={<TasksScreen />} />
          <Route path="tasks/get" element={<BookingRoute />} />
          <Route path="tasks/:taskId" element={<TaskRoute />} />
          <Route path="cards" element={<CardsScreen />} />
          <Route path="profile" element={<ProfileScreen />} />
          <Route path="support" element={<SupportScreen />} />
          <Route path="*" element={<MissingPage />} />
        </Routes>
      </Shell>
    </SessionProviders>
  );
}
