import type { Client } from '@medcabinet/api';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';

export type Capability = Parameters<Client['supports']>[0];

/** Whether the back end has an extension, and nothing until that is known. */
export function useSupports(capability: Capability): boolean | undefined {
  const client = useClient();
  return useQuery({ queryKey: ['capability', capability], queryFn: () => client.supports(capability) }).data;
}
