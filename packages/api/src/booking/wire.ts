import { toKopecks, type BookingStep, type FormField } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';

const scalar = z.union([z.string(), z.number()]);

const wireField = z.strictObject({
  type: z.enum(['text', 'email', 'select', 'textarea', 'phone', 'date', 'year', 'datetime', 'file', 'info']),
  field: z.string(),
  label: z.nullish(z.string()),
  required: z.optional(z.union([z.boolean(), z.literal([0, 1])])),
  placeholder: z.nullish(z.string()),
  value: z.nullish(scalar),
  values: z.nullish(z.array(z.strictObject({ id: scalar, name: z.string() }))),
});

export const wireStep = z.strictObject({
  type_step: z.enum(['buy', 'specialists', 'date_and_time', 'describe_your_problem']),
  data: z.nullish(
    z.strictObject({
      fields: z.optional(z.array(wireField)),
      /** Of the `buy` step, in roubles. */
      price: z.optional(z.number()),
    }),
  ),
});

export type WireStep = z.output<typeof wireStep>;

function toField(wire: Tolerated<z.output<typeof wireField>>): FormField {
  const { type, values } = wire;
  const isUnsupported = type === 'unknown' || type === 'file' || type === 'datetime' || (type === 'select' && !values);
  return {
    name: wire.field,
    type: isUnsupported ? 'unsupported' : type,
    label: wire.label ?? '',
    isRequired: Boolean(wire.required),
    placeholder: wire.placeholder ?? undefined,
    value: wire.value?.toString(),
    options: values?.map((option) => ({ value: String(option.id), label: option.name })),
  };
}

export function toSteps(wire: Tolerated<WireStep>[]): BookingStep[] {
  const isTime = ({ type_step: type }: Tolerated<WireStep>) => type === 'date_and_time' || type === 'specialists';
  // Choosing a specialist and choosing a time are one step here, because every slot stands under its doctor.
  const steps = wire.filter((step) => !isTime(step) || step === wire.find(isTime));
  return steps.map((step): BookingStep => {
    if (isTime(step)) return { kind: 'time' };
    if (step.type_step === 'buy' && step.data?.price) return { kind: 'buy', price: toKopecks(step.data.price) };
    if (step.type_step !== 'describe_your_problem') return { kind: 'unsupported' };
    return { kind: 'describe', fields: (step.data?.fields ?? []).map(toField) };
  });
}
