import { sendAppeal } from '@medcabinet/api';
import { deviceDetailLabels, fieldMessages, MAX_DEVICE_DETAIL_LENGTH, type DeviceDetails } from '@medcabinet/domain';
import { Card, Heading, Select, Stack, Text, TextField } from '@medcabinet/ui';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { useInquiryForm } from '../questions/inquiry-form.ts';
import { InquiryPage } from '../questions/InquiryPage.tsx';
import { SECTIONS } from '../tasks/sections.ts';
import { useAppealServices } from './appeal-services.ts';
import { describeDevice } from './this-device.ts';

const frame = { title: 'Новое обращение', breadcrumbs: [SECTIONS.support], back: SECTIONS.support };

const DETAILS = Object.keys(deviceDetailLabels) as (keyof DeviceDetails)[];

const detailProblem = (text: string) =>
  text.trim().length > MAX_DEVICE_DETAIL_LENGTH ? fieldMessages.maxLength(MAX_DEVICE_DETAIL_LENGTH) : undefined;

export function CreateAppealScreen() {
  const client = useClient();
  const form = useInquiryForm('support');
  const { draft, change } = form;
  const services = useAppealServices();
  const service = services.find(({ value }) => value === draft.serviceId);
  const serviceId = service ? Number(service.value) : client.config.ids.supportService;
  const [detected] = useState(() => describeDevice(navigator.userAgent, client.config));
  const deviceDetails = { ...detected, ...draft };

  return (
    <InquiryPage
      frame={frame}
      form={form}
      subtitle="Обычно отвечаем в течение суток."
      descriptionLabel="Опишите проблему"
      placeholder="Что вы делали и что пошло не так? Или напишите пожелание"
      problems={Object.fromEntries(DETAILS.map((name) => [name, detailProblem(deviceDetails[name])]))}
      onSubmit={() =>
        form.submit((inquiry, accountId) => sendAppeal(client, accountId, { ...inquiry, serviceId, deviceDetails }))
      }
      subject={
        <Select
          label="Услуга"
          name="service_id"
          isRequired
          options={services}
          value={String(serviceId)}
          onChange={(chosen) => change({ serviceId: chosen })}
        />
      }
    >
      <Card gap={5}>
        <Stack gap={1}>
          <Heading level={2} size="card">
            Ваше устройство
          </Heading>
          <Text tone="muted">Мы заполнили это сами, чтобы быстрее найти причину. Можно исправить или стереть.</Text>
        </Stack>
        {DETAILS.map((name) => (
          <TextField
            key={name}
            name={name}
            label={deviceDetailLabels[name]}
            autoComplete="off"
            value={deviceDetails[name]}
            onChange={(text) => change({ [name]: text })}
          />
        ))}
      </Card>
    </InquiryPage>
  );
}
