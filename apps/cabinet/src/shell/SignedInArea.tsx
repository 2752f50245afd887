import { Navigate, Route, Routes } from 'react-router-dom';
import { lazyScreen } from '../app/lazy-screen.ts';
import { paths } from '../app/paths.ts';
import { PaymentReturn } from '../payments/PaymentReturn.tsx';
import { Welcome } from '../registration/Welcome.tsx';
import { Calls } from '../video/Calls.tsx';
import { TasksScreen } from '../tasks/TasksScreen.tsx';
import { EarlyRequests } from './EarlyRequests.tsx';
import { MissingPage } from './MissingPage.tsx';
import { PreloadOnIntent } from './PreloadOnIntent.tsx';
import { SessionProviders } from './SessionProviders.tsx';
import { Shell } from './Shell.tsx';

const BookingRoute = lazyScreen(async () => (await import('../booking/BookingRoute.tsx')).BookingRoute);
const TaskRoute = lazyScreen(async () => (await import('../tasks/TaskRoute.tsx')).TaskRoute);
const RescheduleRoute = lazyScreen(async () => (await import('../reschedule/RescheduleRoute.tsx')).RescheduleRoute);
const QuestionsScreen = lazyScreen(async () => (await import('../questions/QuestionsScreen.tsx')).QuestionsScreen);
const AskQuestionScreen = lazyScreen(
  async () => (await import('../questions/AskQuestionScreen.tsx')).AskQuestionScreen,
);
const CreateAppealScreen = lazyScreen(
  async () => (await import('../support/CreateAppealScreen.tsx')).CreateAppealScreen,
);
const SupportScreen = lazyScreen(async () => (await import('../support/SupportScreen.tsx')).SupportScreen);
const DiaryRoutes = lazyScreen(async () => (await import('../diary/DiaryRoutes.tsx')).DiaryRoutes);
const ObserversScreen = lazyScreen(async () => (await import('../observers/ObserversScreen.tsx')).ObserversScreen);
const LegalRoutes = lazyScreen(async () => (await import('../legal/LegalRoutes.tsx')).LegalRoutes);
const HandbookRoutes = lazyScreen(async () => (await import('../handbook/HandbookRoutes.tsx')).HandbookRoutes);
const CardsScreen = lazyScreen(async () => (await import('../cards/CardsScreen.tsx')).CardsScreen);
const AddMemberRoute = lazyScreen(async () => (await import('../cards/AddMemberRoute.tsx')).AddMemberRoute);
const TariffsScreen = lazyScreen(async () => (await import('../tariffs/TariffsScreen.tsx')).TariffsScreen);
const ProfileScreen = lazyScreen(async () => (await import('../profile/ProfileScreen.tsx')).ProfileScreen);
const EditProfileScreen = lazyScreen(async () => (await import('../profile/EditProfileScreen.tsx')).EditProfileScreen);
const FamilyRoutes = lazyScreen(async () => (await import('../family/FamilyRoutes.tsx')).FamilyRoutes);
const SecurityScreen = lazyScreen(async () => (await import('../security/SecurityScreen.tsx')).SecurityScreen);
const RemindersScreen = lazyScreen(async () => (await import('../reminders/RemindersScreen.tsx')).RemindersScreen);
const PrivacyScreen = lazyScreen(async () => (await import('../privacy/PrivacyScreen.tsx')).PrivacyScreen);
const AppearanceScreen = lazyScreen(async () => (await import('../appearance/AppearanceScreen.tsx')).AppearanceScreen);

const routes = (
  <Routes>
    <Route index element={<Navigate to={paths.tasks} replace />} />
    <Route path="tasks" element={<TasksScreen />} />
    <Route path="tasks/get" element={<BookingRoute />} />
    <Route path="tasks/:taskId" element={<TaskRoute kind="consultation" />} />
    <Route path="tasks/:taskId/reschedule" element={<RescheduleRoute />} />
    <Route path="tasks/questions" element={<QuestionsScreen />} />
    <Route path="tasks/questions/ask" element={<AskQuestionScreen />} />
    <Route path="support/create-appeal" element={<CreateAppealScreen />} />
    <Route path="tasks/questions/:taskId" element={<TaskRoute kind="question" />} />
    <Route path="support/:taskId" element={<TaskRoute kind="support" />} />
    <Route path="health/*" element={<DiaryRoutes />} />
    <Route path="health/observers" element={<ObserversScreen />} />
    <Route path="legalCloud/*" element={<LegalRoutes />} />
    <Route path="cards" element={<CardsScreen />} />
    <Route path="cards/:cardClientId/add-user" element={<AddMemberRoute />} />
    <Route path="tariffs" element={<TariffsScreen />} />
    <Route path="handbook/*" element={<HandbookRoutes />} />
    <Route path="profile" element={<ProfileScreen />} />
    <Route path="profile/edit" element={<EditProfileScreen />} />
    <Route path="profile/family/*" element={<FamilyRoutes />} />
    <Route path="profile/security" element={<SecurityScreen />} />
    <Route path="profile/notifications" element={<RemindersScreen />} />
    <Route path="profile/privacy" element={<PrivacyScreen />} />
    <Route path="profile/appearance" element={<AppearanceScreen />} />
    <Route path="support" element={<SupportScreen />} />
    <Route path="*" element={<MissingPage />} />
  </Routes>
);

export function SignedInArea() {
  return (
    <SessionProviders>
      <EarlyRequests />
      <Shell>{routes}</Shell>
      <PreloadOnIntent routes={routes} />
      <Welcome />
      <PaymentReturn />
      <Calls />
    </SessionProviders>
  );
}
