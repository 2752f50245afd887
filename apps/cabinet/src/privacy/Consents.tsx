import { endGrant, stopSharingDiary } from '@medcabinet/api';
import { formatDateTime, type Consent } from '@medcabinet/domain';
import {
  Button,
  Card,
  ConfirmDialog,
  Divider,
  Heading,
  Link,
  Stack,
  Text,
  useTimeZone,
  useToast,
} from '@medcabinet/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { useWrite } from '../security/write.ts';
import { useBackClosesDialog } from '../shell/back-closes-dialog.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { consentWording } from './consent-wording.ts';
import { consentsQuery } from './queries.ts';
import { RowsSkeleton } from './RowsSkeleton.tsx';

const keyOf = ({ kind, id }: Consent) => `${kind} ${id}`;

function AcceptedDocument({ title, version }: { title: string; version: string | undefined }) {
  const { documents, documentsVersion } = useClient().config;
  // The published text is the accepted one only while the version is the same.
  const url = version === documentsVersion && documents.find((each) => each.title === title)?.url;
  return (
    <Text>
      {url ? (
        <Link href={url} opensNewTab>
          {title}
        </Link>
      ) : (
        title
      )}
    </Text>
  );
}

function ConsentRow({ consent, onWithdraw }: { consent: Consent; onWithdraw: () => void }) {
  const { kind, givenAt, documents, version, personName } = consent;
  const { title, scope } = consentWording(consent);
  const timeZone = useTimeZone();
  const facts = [
    givenAt === undefined ? 'Время не записано' : formatDateTime(givenAt, timeZone),
    version && `Версия документов: ${version}`,
    personName && `Чьи данные: ${personName}`,
  ];

  return (
    <Stack gap={2} align="start">
      <Stack gap={1}>
        <Text weight="strong">{title}</Text>
        <Text>{scope}</Text>
        {documents.map((name) => (
          <AcceptedDocument key={name} title={name} version={version} />
        ))}
        <Text size="small" tone="muted">
          {facts.filter(Boolean).join(' · ')}
        </Text>
      </Stack>
      {(kind === 'doctor' || kind === 'observer') && (
        <Button variant="secondary" size="compact" aria-label={`Отозвать. ${title}`} onPress={onWithdraw}>
          Отозвать
        </Button>
      )}
    </Stack>
  );
}

function WithdrawDialog({ consent, onClose }: { consent: Consent; onClose: (isWithdrawn: boolean) => void }) {
  const client = useClient();
  const queries = useQueryClient();
  const showToast = useToast();
  // The empty key refreshes the observers' page and the consultation as well.
  const { mutate, isPending, failure } = useWrite(async () => {
    await (consent.kind === 'doctor' ? stopSharingDiary : endGrant)(client, consent.id);
  }, []);

  function finish() {
    queries.setQueryData(consentsQuery(client).queryKey, (all) =>
      all?.filter((each) => keyOf(each) !== keyOf(consent)),
    );
    showToast({ kind: 'success', message: 'Согласие отозвано' });
    onClose(true);
  }

  return (
    <ConfirmDialog
      isOpen
      isDestructive
      title="Отозвать согласие?"
      description={`${consentWording(consent).title}. Он закроется сразу, а открыть его можно будет снова.`}
      confirmLabel="Отозвать"
      isPending={isPending}
      error={failure?.message}
      onConfirm={() => mutate(undefined, { onSuccess: finish })}
      onClose={() => onClose(false)}
    />
  );
}

export function Consents() {
  const query = useQuery(consentsQuery(useClient()));
  const [chosen, setChosen] = useState<Consent>();
  const [withdrawn, setWithdrawn] = useState<Consent>();
  const headingRef = useRef<HTMLHeadingElement>(null);
  useBackClosesDialog('withdraw', chosen !== undefined, () => setChosen(undefined));

  // The button that would get the focus back has gone with its consent.
  useEffect(() => {
    if (withdrawn) headingRef.current?.focus({ preventScroll: true });
  }, [withdrawn]);

  function close(isWithdrawn: boolean) {
    if (isWithdrawn) setWithdrawn(chosen);
    setChosen(undefined);
  }

  return (
    <Card as="section" aria-label="Согласия" gap={5}>
      <Heading level={2} size="card" ref={headingRef}>
        Согласия
      </Heading>
      <Loaded query={query} skeleton={<RowsSkeleton />} failureTitle="Не удалось загрузить согласия">
        {(consents) =>
          consents.length === 0 ? (
            <Text>В кабинете не записано ни одного согласия.</Text>
          ) : (
            <Stack as="ul" gap={4}>
              {consents.map((consent, index) => (
                <Stack as="li" gap={4} key={keyOf(consent)}>
                  {index > 0 && <Divider />}
                  <ConsentRow consent={consent} onWithdraw={() => setChosen(consent)} />
                </Stack>
              ))}
            </Stack>
          )
        }
      </Loaded>
      {chosen && <WithdrawDialog consent={chosen} onClose={close} />}
    </Card>
  );
}
