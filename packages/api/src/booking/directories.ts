import { failureOf, isInconclusive, type BookingStep, type FormField } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { directory } from './contract.ts';

const ROWS_PER_PAGE = 1000;

const isScalar = (value: unknown) => typeof value === 'string' || typeof value === 'number';

async function loadOptions(client: Client, { resource, labelKey }: NonNullable<FormField['directory']>) {
  // A resource may have slashes, which a path's parameter would escape.
  const path = (client.config.paths[directory.id] ?? directory.path).replace(
    '{resource}',
    resource.replace(/[^/]+$/, '{resource}'),
  );
  const call = { ...directory, id: `${directory.id} ${resource}`, path };
  const options: NonNullable<FormField['options']> = [];
  for (let page = 1; ; page += 1) {
    const input = { resource: resource.replace(/^.*\//, ''), page, perPage: ROWS_PER_PAGE };
    const { data, total } = await client.call(call, input);
    for (const { id, [labelKey]: label } of data) {
      if (isScalar(id) && isScalar(label)) options.push({ value: String(id), label: String(label) });
    }
    if (data.length === 0 || page * ROWS_PER_PAGE >= total) return options;
  }
}

/** A list that is empty or refused leaves a field that cannot be answered. One that did not arrive is worth a retry. */
async function withOptions(client: Client, field: FormField): Promise<FormField> {
  if (!field.directory) return field;
  const options = await loadOptions(client, field.directory).catch((error: unknown) => {
    if (isInconclusive(failureOf(error))) throw error;
    return [];
  });
  return options.length > 0 ? { ...field, options } : { ...field, type: 'unsupported' };
}

export function withDirectories(client: Client, steps: BookingStep[]): Promise<BookingStep[]> {
  return Promise.all(
    steps.map(async (step) =>
      step.kind === 'describe'
        ? { ...step, fields: await Promise.all(step.fields.map((field) => withOptions(client, field))) }
        : step,
    ),
  );
}
