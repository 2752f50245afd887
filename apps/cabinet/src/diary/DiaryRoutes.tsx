import type { ReactNode } from 'react';
import { Route, Routes, useSearchParams } from 'react-router-dom';
import { lazyScreen } from '../app/lazy-screen.ts';
import { MissingPage } from '../shell/MissingPage.tsx';
import { trackerPages } from '../trackers/tracker-pages.tsx';
import type { DiarySection } from './diary-context.ts';
import { DiaryGate } from './DiaryGate.tsx';
import { Section } from './Section.tsx';

const DashboardScreen = lazyScreen(async () => (await import('../summary/DashboardScreen.tsx')).DashboardScreen);
const IndexScreen = lazyScreen(async () => (await import('../summary/IndexScreen.tsx')).IndexScreen);
const AnalysesScreen = lazyScreen(async () => (await import('../analyses/AnalysesScreen.tsx')).AnalysesScreen);
const TypedResultsScreen = lazyScreen(
  async () => (await import('../decryption/TypedResultsScreen.tsx')).TypedResultsScreen,
);
const DevicesScreen = lazyScreen(async () => (await import('../devices/DevicesScreen.tsx')).DevicesScreen);
const EcgListScreen = lazyScreen(async () => (await import('../ecg/EcgListScreen.tsx')).EcgListScreen);
const EcgScreen = lazyScreen(async () => (await import('../ecg/EcgScreen.tsx')).EcgScreen);
const ImportsScreen = lazyScreen(async () => (await import('../imports/ImportsScreen.tsx')).ImportsScreen);
const ImportRoute = lazyScreen(async () => (await import('../imports/ImportRoute.tsx')).ImportRoute);
const MedicalCardScreen = lazyScreen(
  async () => (await import('../medical-card/MedicalCardScreen.tsx')).MedicalCardScreen,
);
const EditCardScreen = lazyScreen(async () => (await import('../medical-card/EditCardScreen.tsx')).EditCardScreen);
const ExportScreen = lazyScreen(async () => (await import('../exports/ExportScreen.tsx')).ExportScreen);
const ReportScreen = lazyScreen(async () => (await import('../report/ReportScreen.tsx')).ReportScreen);
const SurveysScreen = lazyScreen(async () => (await import('../surveys/SurveysScreen.tsx')).SurveysScreen);
const SurveyRoute = lazyScreen(async () => (await import('../surveys/SurveyRoute.tsx')).SurveyRoute);
const SurveyResultScreen = lazyScreen(async () => (await import('../surveys/ResultScreen.tsx')).ResultScreen);
const DietsScreen = lazyScreen(async () => (await import('../diets/DietsScreen.tsx')).DietsScreen);
const MedicinesScreen = lazyScreen(async () => (await import('../medicines/MedicinesScreen.tsx')).MedicinesScreen);
const BirthmarkListScreen = lazyScreen(
  async () => (await import('../studies/BirthmarkListScreen.tsx')).BirthmarkListScreen,
);
const CoughListScreen = lazyScreen(async () => (await import('../studies/CoughListScreen.tsx')).CoughListScreen);
const StudyScreen = lazyScreen(async () => (await import('../studies/StudyScreen.tsx')).StudyScreen);
const WomensCalendarScreen = lazyScreen(
  async () => (await import('../womens-calendar/WomensCalendarScreen.tsx')).WomensCalendarScreen,
);
const XrayListScreen = lazyScreen(async () => (await import('../x-ray/XrayListScreen.tsx')).XrayListScreen);

/** Each page's path under /lk/health, the flag that shows it, and its screen, which loads when it is opened. */
const pages: [path: string, section: DiarySection, screen: ReactNode][] = [
  ['health-index', 'INDEX', <IndexScreen key="index" />],
  ...trackerPages,
  ['analyses', 'ANALYZES', <AnalysesScreen key="analyses" />],
  ['analyses/enter', 'ANALYZES', <TypedResultsScreen key="typed" />],
  ['xray', 'X_RAY', <XrayListScreen key="list" />],
  ['xray/:id', 'X_RAY', <StudyScreen key="xray" kind="xray" />],
  ['birthmark', 'BIRTHMARK', <BirthmarkListScreen key="list" />],
  ['birthmark/:id', 'BIRTHMARK', <StudyScreen key="birthmark" kind="birthmark" />],
  ['cough', 'COUGH', <CoughListScreen key="list" />],
  ['cough/:id', 'COUGH', <StudyScreen key="cough" kind="cough" />],
  ['devices', 'DEVICES', <DevicesScreen key="devices" />],
  ['ecg', 'ECG', <EcgListScreen key="list" />],
  ['ecg/:id', 'ECG', <EcgScreen key="recording" />],
  ['edit-medical-card', 'MEDICAL_CARD', <EditCardScreen key="card" />],
  ['surveys', 'SURVEYS', <SurveysScreen key="surveys" />],
  ['surveys/:id', 'SURVEYS', <SurveyRoute key="survey" />],
  ['surveys/results/:id', 'SURVEYS', <SurveyResultScreen key="result" />],
  ['diet', 'DIET', <DietsScreen key="diets" />],
  ['medications', 'MEDICINES', <MedicinesScreen key="medications" />],
  ['womens-calendar', 'WOMAN_CALENDAR', <WomensCalendarScreen key="calendar" />],
];

/** The medical card shares the dashboard's path. */
function Home({ children }: { children: ReactNode }) {
  const [address] = useSearchParams();
  if (address.get('type') !== 'medical-card') return children;
  return (
    <Section of="MEDICAL_CARD">
      <MedicalCardScreen />
    </Section>
  );
}

const routes = (
  <Routes>
    <Route
      index
      element={
        <Home>
          <DashboardScreen />
        </Home>
      }
    />
    <Route path="export" element={<ExportScreen />} />
    <Route path="report" element={<ReportScreen />} />
    <Route path="import" element={<ImportsScreen />} />
    <Route path="import/:id" element={<ImportRoute />} />
    {pages.map(([path, section, screen]) => (
      <Route
        key={path}
        path={path}
        element={
          <Section key={path} of={section}>
            {screen}
          </Section>
        }
      />
    ))}
    <Route path="*" element={<MissingPage />} />
  </Routes>
);

export function DiaryRoutes() {
  return <DiaryGate>{routes}</DiaryGate>;
}

// For preloading.
DiaryRoutes.routes = routes;
