import type { FormField } from '@medcabinet/domain';
import { Banner, DateField, PhoneField, Select, TextArea, TextField } from '@medcabinet/ui';
import { DateTimeAnswer } from './DateTimeAnswer.tsx';
import { FilesAnswer } from './FilesAnswer.tsx';

interface SchemaFieldProps {
  field: FormField;
  value: string;
  onChange: (value: string) => void;
  onUploadProblem: (problem: string | undefined) => void;
}

export function SchemaField({ field, value, onChange, onUploadProblem }: SchemaFieldProps) {
  const { name, label, isRequired, placeholder } = field;
  const control = { name, label, isRequired, value, onChange, description: isRequired ? undefined : 'Необязательно' };

  switch (field.type) {
    case 'textarea':
      return <TextArea {...control} placeholder={placeholder} rows={5} />;
    case 'select':
      return <Select {...control} placeholder={placeholder} options={field.options ?? []} value={value || null} />;
    case 'phone':
      return <PhoneField {...control} />;
    case 'date':
      return <DateField {...control} value={value || null} onChange={(date) => onChange(date ?? '')} />;
    case 'email':
      return <TextField {...control} placeholder={placeholder} type="email" />;
    case 'year':
      return <TextField {...control} placeholder={placeholder} inputMode="numeric" />;
    case 'text':
      return <TextField {...control} placeholder={placeholder} />;
    case 'info':
      return <Banner title={field.value && label}>{field.value ?? label}</Banner>;
    case 'datetime':
      return <DateTimeAnswer field={field} value={value} onChange={onChange} />;
    case 'file':
      return <FilesAnswer field={field} value={value} onChange={onChange} onProblem={onUploadProblem} />;
    case 'unsupported':
      return null;
  }
}
