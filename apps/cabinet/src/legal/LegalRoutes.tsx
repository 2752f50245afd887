import { Route, Routes } from 'react-router-dom';
import { lazyScreen } from '../app/lazy-screen.ts';
import { MissingPage } from '../shell/MissingPage.tsx';
import { LegalGate } from './LegalGate.tsx';
import { LegalIndexScreen } from './LegalIndexScreen.tsx';

const ThesaurusScreen = lazyScreen(async () => (await import('../thesaurus/ThesaurusScreen.tsx')).ThesaurusScreen);
const CategoryScreen = lazyScreen(async () => (await import('../thesaurus/CategoryScreen.tsx')).CategoryScreen);
const EntryScreen = lazyScreen(async () => (await import('../thesaurus/EntryScreen.tsx')).EntryScreen);
const RegionsScreen = lazyScreen(async () => (await import('../assistant/RegionsScreen.tsx')).RegionsScreen);
const RegionScreen = lazyScreen(async () => (await import('../assistant/RegionScreen.tsx')).RegionScreen);
const AnswerScreen = lazyScreen(async () => (await import('../assistant/AnswerScreen.tsx')).AnswerScreen);
const CategoriesScreen = lazyScreen(async () => (await import('../nostradamus/CategoriesScreen.tsx')).CategoriesScreen);
const QuestionnaireRoute = lazyScreen(
  async () => (await import('../nostradamus/QuestionnaireRoute.tsx')).QuestionnaireRoute,
);

const routes = (
  <Routes>
    <Route index element={<LegalIndexScreen />} />
    <Route path="nostradamus" element={<CategoriesScreen />} />
    <Route path="nostradamus/:id/:selected?" element={<QuestionnaireRoute />} />
    <Route path="thesaurus" element={<ThesaurusScreen />} />
    <Route path="thesaurus/:id" element={<CategoryScreen />} />
    <Route path="thesaurus-result/:id/:categoryId" element={<EntryScreen />} />
    <Route path="assistant" element={<RegionsScreen />} />
    <Route path="assistant/:id" element={<RegionScreen />} />
    <Route path="assistant/:id/:categoryId" element={<AnswerScreen />} />
    <Route path="*" element={<MissingPage />} />
  </Routes>
);

export function LegalRoutes() {
  return <LegalGate>{routes}</LegalGate>;
}

// For preloading.
LegalRoutes.routes = routes;
