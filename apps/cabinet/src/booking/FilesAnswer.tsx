import { createUploads } from '@medcabinet/api';
import { filesIn, toFilesAnswer, type FormField } from '@medcabinet/domain';
import { FileDrop, useUploads } from '@medcabinet/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { useClient } from '../app/client-context.ts';

interface FilesAnswerProps {
  field: FormField;
  value: string;
  onChange: (value: string) => void;
  /** Hears why the form must wait: a file is on its way, or has failed. */
  onProblem: (problem: string | undefined) => void;
}

export function FilesAnswer({ field: { name, label, isRequired }, value, onChange, onProblem }: FilesAnswerProps) {
  const client = useClient();
  const [uploads] = useState(() => createUploads(client, filesIn(value)));
  const { field, uploaded, problem } = useUploads(uploads);
  const answer = toFilesAnswer(uploaded);

  const reportAnswer = useEffectEvent(() => answer !== value && onChange(answer));
  useEffect(() => void reportAnswer(), [answer]);
  const reportProblem = useEffectEvent(() => onProblem(problem));
  useEffect(() => reportProblem(), [problem]);

  return <FileDrop {...field} name={name} label={label} isRequired={isRequired} />;
}
