import { changeEmail, changePhone, requestEmailChange, requestPhoneChange } from '@medcabinet/api';
import type { Profile } from '@medcabinet/domain';
import { createContactChangeMachine, type ContactChangeProgress, type ContactChangeSnapshot } from '@medcabinet/flows';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useClient } from '../../app/client-context.ts';
import { codeServices } from '../../codes/code-services.ts';
import { readKeptProgress, useKeptProgress } from '../../codes/kept-progress.ts';
import { profileQuery } from '../../profile/queries.ts';
import { useBackClosesDialog } from '../../shell/back-closes-dialog.ts';
import type { SecurityDialogProps } from '../dialog-props.ts';
import { ContactChangeScreen } from './ContactChangeScreen.tsx';

type Channel = ContactChangeSnapshot['context']['channel'];

interface Subject {
  channel: Channel;
  profile: Profile;
}

const CALLS = {
  sms: { request: requestPhoneChange, change: changePhone },
  email: { request: requestEmailChange, change: changeEmail },
};

/** By account, since another may sign in to the same tab. */
const progressName = ({ channel, profile }: Subject) => `contact-change.${profile.id}.${channel}`;

function useContactChangeMachine(channel: Channel) {
  const client = useClient();
  const queries = useQueryClient();
  const { request, change } = CALLS[channel];
  return useState(() =>
    createContactChangeMachine({
      ...codeServices(client, (contact, captchaToken) => request(client, contact, captchaToken)),
      async confirmCode(contact, code) {
        await change(client, contact, code);
        void queries.invalidateQueries({ queryKey: profileQuery(client).queryKey });
        return contact;
      },
    }),
  )[0];
}

function useProgressAtMount(subject: Subject) {
  const client = useClient();
  return useState(() => readKeptProgress<ContactChangeProgress>(client, progressName(subject)))[0];
}

function Running({ onEnd, ...subject }: Subject & { onEnd: () => void }) {
  const { channel, profile } = subject;
  const kept = useProgressAtMount(subject);
  const suggested = channel === 'email' && !profile.isEmailConfirmed ? profile.email : undefined;
  const [snapshot, send] = useMachine(useContactChangeMachine(channel), { input: { channel, suggested } });
  const { contact, sentCodes } = snapshot.context;

  const isAwaitingCode = snapshot.matches('code') && sentCodes[contact]?.wasSent;
  useKeptProgress(progressName(subject), isAwaitingCode ? { contact, sentCodes } : undefined, contact);
  useEffect(() => {
    if (kept) send({ type: 'RESUME', progress: kept });
  }, [kept, send]);

  const isClosed = snapshot.matches('closed');
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    if (isClosed) end();
  }, [isClosed]);

  return <ContactChangeScreen snapshot={snapshot} send={send} />;
}

function OpenOrResumed({ isOpen, onClose, ...subject }: Subject & SecurityDialogProps) {
  const [isResumed, setResumed] = useState(useProgressAtMount(subject) !== undefined);
  const isShown = isOpen || isResumed;

  function end() {
    setResumed(false);
    onClose();
  }

  // «Назад» leaves the progress kept, so the dialog opens again at its code step.
  useBackClosesDialog(subject.channel, isShown, end);
  return isShown && <Running {...subject} onEnd={end} />;
}

export function ContactChangeDialog(props: SecurityDialogProps & { channel: Channel }) {
  const { data: profile } = useQuery(profileQuery(useClient()));
  return profile && <OpenOrResumed {...props} profile={profile} />;
}
