import { Loader, Tabs } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { Suspense } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { lazyScreen } from '../app/lazy-screen.ts';
import { hasLabResultsQuery } from '../decryption/queries.ts';
import { DiaryPage } from '../diary/DiaryPage.tsx';
import { analysesPath } from './address.ts';
import { UploadedTab } from './UploadedTab.tsx';

const DecryptionTab = lazyScreen(async () => (await import('../decryption/DecryptionTab.tsx')).DecryptionTab);
const TrendsTab = lazyScreen(async () => (await import('../decryption/TrendsTab.tsx')).TrendsTab);

const TABS = [
  { id: 'all', label: 'Загруженные', Content: UploadedTab },
  { id: 'decoding', label: 'Расшифровка', Content: DecryptionTab },
  { id: 'trends', label: 'Динамика', Content: TrendsTab },
] as const;

export function AnalysesScreen() {
  const [address] = useSearchParams();
  const navigate = useNavigate();
  const hasTrends = useQuery(hasLabResultsQuery(useClient())).data;
  const asked = address.get('type');
  const tabs = TABS.filter(({ id }) => id !== 'trends' || (hasTrends ?? asked === id));
  const { id: current, Content } = tabs.find(({ id }) => id === asked) ?? TABS[0];
  return (
    <DiaryPage title="Анализы">
      <Tabs label="Разделы анализов" items={tabs} value={current} onChange={(tab) => void navigate(analysesPath(tab))}>
        <Suspense key={current} fallback={<Loader />}>
          <Content />
        </Suspense>
      </Tabs>
    </DiaryPage>
  );
}
