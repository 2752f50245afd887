import { useSearchParams } from 'react-router-dom';
import { paths } from '../app/paths.ts';

type Name = 'kind' | 'offer' | 'promotion';

/** The chosen kind and the open dialog live in the address, so that they can be linked to and outlive a reload. */
export function useTariffsAddress() {
  const [params, setParams] = useSearchParams();

  function changed(changes: Partial<Record<Name, string | number>>) {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries<string | number | undefined>(changes)) {
      if (value === undefined) next.delete(name);
      else next.set(name, String(value));
    }
    return next;
  }

  return {
    kind: params.get('kind'),
    idOf: (name: Name) => (/^[1-9]\d{0,8}$/.test(params.get(name) ?? '') ? Number(params.get(name)) : undefined),
    hrefTo: (name: Name, id: number) => `${paths.tariffs}?${changed({ [name]: id }).toString()}`,
    setKind: (kind: string | undefined) => setParams(changed({ kind }), { replace: true }),
    closeDialog: () => setParams(changed({ offer: undefined, promotion: undefined }), { replace: true }),
  };
}
