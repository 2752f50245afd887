import { readChoice, type Environment } from '../../startup/environment.ts';
import { StartupError } from '../../startup/startup-error.ts';

export interface S3Settings {
  /** With the bucket in its path or host, and no trailing slash. */
  bucketUrl: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

const REQUIRED = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

function readBucketUrl(env: Environment): string {
  const { S3_ENDPOINT: endpoint = '', S3_BUCKET: bucket = '' } = env;
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    // The value is not repeated, because it may hold a key.
    throw new StartupError('S3_ENDPOINT must look like https://s3.example.org, with no bucket, path or keys.');
  }
  if (!/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/.test(bucket)) {
    throw new StartupError(
      `S3_BUCKET must be 3 to 63 lower-case letters, digits, dots and hyphens, not ${JSON.stringify(bucket)}.`,
    );
  }
  if (readChoice(env, 'S3_ADDRESSING', ['path', 'host']) === 'path') return `${url.origin}/${bucket}`;
  const inHost = `${url.protocol}//${bucket}.${url.host}`;
  if (!URL.canParse(inHost)) throw new StartupError('S3_ADDRESSING=host needs a host name in S3_ENDPOINT.');
  return inHost;
}

/** There is no default endpoint, and keys come from nowhere else: not `AWS_*`, a profile or a metadata service. */
export function readS3Settings(env: Environment): S3Settings | undefined {
  const missing = REQUIRED.filter((name) => !env[name]?.trim());
  if (missing.length === REQUIRED.length) return undefined;
  if (missing.length > 0) throw new StartupError(`To keep files in S3, also set ${missing.join(', ')}.`);
  return {
    bucketUrl: readBucketUrl(env),
    region: env.S3_REGION || 'us-east-1',
    accessKeyId: env.S3_ACCESS_KEY_ID?.trim() ?? '',
    secretAccessKey: env.S3_SECRET_ACCESS_KEY?.trim() ?? '',
  };
}
