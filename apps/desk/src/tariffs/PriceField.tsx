import { toRoubles, type Kopecks } from '@medcabinet/domain';
import { DecimalField, type DecimalFieldProps } from '@medcabinet/ui';

/** Clears the error of binary fractions but keeps a typed fraction of a kopeck, which is refused, not rounded. */
const exactKopecks = (roubles: number): Kopecks => Number((roubles * 100).toFixed(4));

/** Typed in roubles, held in kopecks. */
export function PriceField({ value, onChange, ...field }: DecimalFieldProps) {
  return (
    <DecimalField
      {...field}
      unit="₽"
      fractionDigits={2}
      value={value === null ? null : toRoubles(value)}
      onChange={(roubles) => onChange(roubles === null ? null : exactKopecks(roubles))}
    />
  );
}
