import { toKopecks, type BookingStep, type FormField } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import { id } from '../declaration/wire-types.ts';

const scalar = z.union([z.string(), z.number()]);

export const wireField = z.strictObject({
  type: z.enum(['text', 'email', 'select', 'textarea', 'phone', 'date', 'year', 'datetime', 'file', 'info']),
  field: z.string(),
  label: z.nullish(z.string()),
  required: z.optional(z.union([z.boolean(), z.literal([0, 1])])),
  placeholder: z.nullish(z.string()),
  value: z.nullish(scalar),
  values: z.nullish(z.array(z.strictObject({ id: scalar, name: z.string() }))),
  /** For a `select` without `values`: the list under `/api/v1/cp/`, and the field of its rows that names each. */
  resource: z.nullish(z.string()),
  resource_label: z.nullish(z.string()),
});

export const wireTags = z.array(z.strictObject({ id, name: z.string() }));

export const wireStep = z.strictObject({
  type_step: z.enum(['buy', 'specialists', 'date_and_time', 'describe_your_problem']),
  data: z.nullish(
    z.strictObject({
      fields: z.optional(z.array(wireField)),
      /** In place of `fields`: where under `/api/v1/` they are. */
      route: z.optional(z.string()),
      tags: z.optional(wireTags),
      /** Of the `buy` step, in roubles. */
      price: z.optional(z.number()),
    }),
  ),
});

export type WireStep = z.output<typeof wireStep>;

/** Nothing that could lead a request, and the token with it, out of the API. */
export const RELATIVE_RESOURCE = /^[\w-]+(\/[\w-]+)*$/;

function toField(wire: Tolerated<z.output<typeof wireField>>): FormField {
  const { type, values, resource } = wire;
  const lacksOptions = type === 'select' && !values?.length;
  const directory =
    lacksOptions && resource && RELATIVE_RESOURCE.test(resource)
      ? { resource, labelKey: wire.resource_label || 'name' }
      : undefined;
  const isUnsupported = type === 'unknown' || (lacksOptions && !directory);
  return {
    directory,
    name: wire.field,
    type: isUnsupported ? 'unsupported' : type,
    label: wire.label ?? '',
    isRequired: Boolean(wire.required),
    placeholder: wire.placeholder ?? undefined,
    value: wire.value?.toString(),
    options: values?.map((option) => ({ value: String(option.id), label: option.name })),
  };
}

function toListedSteps(wire: Tolerated<WireStep>[]): BookingStep[] {
  const isTime = ({ type_step: type }: Tolerated<WireStep>) => type === 'date_and_time' || type === 'specialists';
  // Choosing a specialist and choosing a time are one step here, because every slot stands under its doctor.
  const steps = wire.filter((step) => !isTime(step) || step === wire.find(isTime));
  return steps.map((step): BookingStep => {
    if (isTime(step))
      return wire.some((each) => each.type_step === 'specialists')
        ? { kind: 'time', source: 'specialists' }
        : { kind: 'time' };
    if (step.type_step === 'buy' && step.data?.price) return { kind: 'buy', price: toKopecks(step.data.price) };
    if (step.type_step !== 'describe_your_problem') return { kind: 'unsupported' };
    return { kind: 'describe', fields: (step.data?.fields ?? []).map(toField) };
  });
}

const isTimeStep = ({ kind }: BookingStep) => kind === 'time';

const isVideoTime = ({ name }: FormField) => name === 'video_datetime';

/** In a form with no time step, `video_datetime` is the appointment itself, and is chosen like any other. */
function withVideoTime(steps: BookingStep[]): BookingStep[] {
  if (steps.some(isTimeStep)) return steps;
  return steps.flatMap((step): BookingStep[] => {
    if (step.kind !== 'describe' || !step.fields.some(isVideoTime)) return [step];
    const fields = step.fields.filter((field) => !isVideoTime(field));
    return [...(fields.length > 0 ? [{ ...step, fields }] : []), { kind: 'time', source: 'video' }];
  });
}

export function toSteps(wire: Tolerated<WireStep>[]): BookingStep[] {
  const steps = withVideoTime(toListedSteps(wire));
  const topics = wire.find(({ data }) => data?.tags?.length)?.data?.tags;
  // The topics decide whose times are offered, so they are asked just before.
  const place = Math.max(steps.findIndex(isTimeStep), 0);
  return topics ? [...steps.slice(0, place), { kind: 'topics', topics }, ...steps.slice(place)] : steps;
}
