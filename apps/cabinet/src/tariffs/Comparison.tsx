import type { Tariff } from '@medcabinet/domain';
import { Button, Dialog, Grid, IconServices, Select, Stack, TariffComparison } from '@medcabinet/ui';
import { useState } from 'react';

export function Comparison({ tariffs }: { tariffs: Tariff[] }) {
  const [isOpen, setIsOpen] = useState(false);
  const [firstId, setFirstId] = useState<string>();
  const [secondId, setSecondId] = useState<string>();
  const first = tariffs.find(({ id }) => String(id) === firstId) ?? tariffs[0];
  const second = tariffs.find(({ id }) => String(id) === secondId) ?? tariffs[1];
  if (!first || !second) return null;

  const options = tariffs.map(({ id, name }) => ({ value: String(id), label: name }));
  return (
    <>
      <Button variant="quiet" icon={IconServices} onPress={() => setIsOpen(true)}>
        Сравнить тарифы
      </Button>
      <Dialog isOpen={isOpen} size="wide" title="Сравнение тарифов" onClose={() => setIsOpen(false)}>
        <Stack gap={6}>
          <Grid gap={3}>
            <Select label="Первый тариф" options={options} value={String(first.id)} onChange={setFirstId} />
            <Select label="Второй тариф" options={options} value={String(second.id)} onChange={setSecondId} />
          </Grid>
          <TariffComparison tariffs={[first, second]} />
        </Stack>
      </Dialog>
    </>
  );
}
