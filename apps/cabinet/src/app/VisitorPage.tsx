import { EmergencyNotice, EntryPage, type EntryPageProps } from '@medcabinet/ui';
import { use } from 'react';
import { SupportLine } from '../support/SupportLine.tsx';
import { ClientContext } from './client-context.ts';

/** A page outside the shell. Whoever cannot get in still sees whom to call. */
export function VisitorPage(props: Pick<EntryPageProps, 'title' | 'subtitle' | 'back' | 'children'>) {
  const config = use(ClientContext)?.config;
  const footer = (
    <>
      {config && <SupportLine />}
      <EmergencyNotice />
    </>
  );
  return (
    <EntryPage
      brand={config?.brand.name ?? 'Личный кабинет'}
      tagline="Консультации врачей без очереди и дороги"
      footer={footer}
      {...props}
    />
  );
}
