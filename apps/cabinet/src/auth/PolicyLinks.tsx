import { Link, Text } from '@medcabinet/ui';
import { Fragment } from 'react';
import { useClient } from '../app/client-context.ts';

export function PolicyLinks() {
  const { documents } = useClient().config;
  if (documents.length === 0) return null;
  return (
    <Text size="small" tone="muted">
      Продолжая, вы принимаете условия документов:{' '}
      {documents.map(({ title, url }, index) => (
        <Fragment key={url}>
          {index > 0 && ', '}
          <Link href={url} opensNewTab>
            {title}
          </Link>
        </Fragment>
      ))}
      .
    </Text>
  );
}
