import { searchAddresses } from '@medcabinet/api';
import { ADDRESS_LIMITS, composeAddress, fieldMessages, type Address, type AddressParts } from '@medcabinet/domain';
import { Button, ComboBox, Dialog, Form, Grid, TextField, type Option } from '@medcabinet/ui';
import { useId, useState } from 'react';
import { useClient } from '../app/client-context.ts';

interface AddressDialogProps {
  address: Address | undefined;
  /** Null when the address was removed. */
  onChoose: (address: Address | null) => void;
  onClose: () => void;
}

interface PlaceOption extends Option {
  parts: AddressParts;
}

type Part = keyof typeof ADDRESS_LIMITS;

const tidy = (text = '') => text.replace(/\s+/g, ' ').trim();

const toOption = (parts: AddressParts): PlaceOption => ({ value: parts.place, label: parts.place, parts });

/** A directory that knows streets offers several addresses in one place, so each is listed in full. */
function toSuggestion(address: Address): PlaceOption {
  const { text, region, postalCode } = address;
  const description = [region && !text.includes(region) ? region : undefined, postalCode].filter(Boolean).join(', ');
  return { value: text, label: text, description, parts: address };
}

function problemsOf(parts: AddressParts) {
  const limits = Object.entries(ADDRESS_LIMITS) as [Part, number][];
  return Object.fromEntries(
    limits.map(([part, max]) => [part, tidy(parts[part]).length > max ? fieldMessages.maxLength(max) : undefined]),
  );
}

export function AddressDialog({ address, onChoose, onClose }: AddressDialogProps) {
  const client = useClient();
  const formId = useId();
  const [parts, setParts] = useState<AddressParts>(address ?? { place: '' });

  /** Another place takes the region and the codes with it, and leaves what was typed below. */
  function choosePlace(option: PlaceOption | null) {
    const chosen = option?.parts ?? { place: '' };
    const { street, house, housing, flat } = chosen.street ? chosen : parts;
    setParts({ ...chosen, street, house, housing, flat: flat ?? parts.flat });
  }

  function submit() {
    const [street, house, housing, flat] = [parts.street, parts.house, parts.housing, parts.flat].map(
      (text) => tidy(text) || undefined,
    );
    onChoose(composeAddress({ ...parts, place: tidy(parts.place), street, house, housing, flat }));
  }

  const field = (name: Part) => ({
    name,
    value: parts[name] ?? '',
    onChange: (text: string) => setParts({ ...parts, [name]: text }),
    autoComplete: 'off',
  });

  const actions = (
    <>
      {address && (
        <Button variant="quiet" onPress={() => onChoose(null)}>
          Удалить адрес
        </Button>
      )}
      <Button type="submit" form={formId}>
        Готово
      </Button>
    </>
  );

  return (
    <Dialog isOpen holdsInput title="Адрес проживания" actions={actions} onClose={onClose}>
      <Form id={formId} problems={problemsOf(parts)} onSubmit={submit}>
        <ComboBox
          label="Город или населённый пункт"
          name="place"
          description="Выберите из подсказок или введите сами."
          value={parts.place ? toOption(parts) : null}
          onChange={choosePlace}
          search={async (query) => (await searchAddresses(client, query)).map(toSuggestion)}
          fromText={(place) => toOption({ place })}
          autoFocus={!address}
          isRequired
        />
        <TextField label="Улица" {...field('street')} />
        <Grid column="narrow">
          <TextField label="Дом" {...field('house')} />
          <TextField label="Корпус" {...field('housing')} />
          <TextField label="Квартира" {...field('flat')} />
        </Grid>
      </Form>
    </Dialog>
  );
}
