import { pressureMetric } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { fn } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { Link } from '../../actions/Link/Link.tsx';
import { Banner } from '../../display/Banner/Banner.tsx';
import {
  IconAdd,
  IconCard,
  IconConsultations,
  IconDone,
  IconHandbook,
  IconHealth,
  IconProfile,
  IconSupport,
} from '../../foundations/Icon/glyphs.ts';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Split } from '../../layout/Split/Split.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { AppShell } from '../../patterns/AppShell/AppShell.tsx';
import { Page } from '../../patterns/Page/Page.tsx';
import { adult, pressureDiary, today, week } from '../diary.fixtures.ts';
import { HealthIndexScale } from '../HealthIndexScale/HealthIndexScale.tsx';
import { MetricTile } from '../MetricTile/MetricTile.tsx';
import { tiles } from '../MetricTile/tiles.fixtures.ts';
import { StitchChart } from '../StitchChart/StitchChart.tsx';

const MENU = [
  { label: 'Консультации', href: '/consultations', icon: IconConsultations, badge: 2 },
  { label: 'Здоровье', href: '/health', icon: IconHealth, isCurrent: true },
  { label: 'Карты', href: '/cards', icon: IconCard },
  { label: 'Справочник', href: '/handbook', icon: IconHandbook },
  { label: 'Поддержка', href: '/support', icon: IconSupport },
  { label: 'Профиль', href: '/profile', icon: IconProfile },
];

const LAST_MEASURED = [
  ['Давление', 'сегодня'],
  ['Пульс и кислород', 'сегодня'],
  ['ЭКГ', '8 марта'],
];

const pressure = { ...pressureMetric(adult), axis: [60, 160] } as const;

function HealthDashboard({ onAdd, onSignOut }: { onAdd: () => void; onSignOut: () => void }) {
  const [period, setPeriod] = useState(week);
  return (
    <AppShell brand="Личный кабинет" items={MENU} person={{ name: 'Анна Примерова' }} onSignOut={onSignOut}>
      <Page
        title="Здоровье"
        subtitle="Анна Примерова, 52 года"
        action={
          <Button icon={IconAdd} onPress={onAdd}>
            Добавить измерение
          </Button>
        }
      >
        <Stack>
          <Split
            aside={
              <HealthIndexScale value={78}>
                <Stack as="ul" gap={2} aria-label="Последние измерения">
                  {LAST_MEASURED.map(([name, when]) => (
                    <Inline key={name} as="li">
                      <Icon glyph={IconDone} size="small" tone="good" />
                      <Stack grow>
                        <Text size="small">{name}</Text>
                      </Stack>
                      <Text size="small" tone="muted">
                        {when}
                      </Text>
                    </Inline>
                  ))}
                </Stack>
                <Banner tone="warning">
                  <Text size="small">Температуру не измеряли 12&nbsp;дней. Обновите её, чтобы индекс был точнее.</Text>
                </Banner>
                <Link href="/health/index">Как он считается</Link>
              </HealthIndexScale>
            }
          >
            <StitchChart
              metric={pressure}
              points={pressureDiary}
              period={period}
              onPeriodChange={setPeriod}
              today={today}
            />
          </Split>
          <Grid>
            {tiles.map((tile) => (
              <MetricTile key={tile.name} {...tile} />
            ))}
          </Grid>
        </Stack>
      </Page>
    </AppShell>
  );
}

const meta = {
  title: 'Health/Dashboard',
  component: HealthDashboard,
  args: { onAdd: fn(), onSignOut: fn() },
  parameters: {
    layout: 'fullscreen',
    guide: {
      use: 'An example of the widgets together on one page. It is not a component.',
      keyboard: { Tab: 'Moves through the widgets in reading order; the plot and each tile are one stop.' },
      accessibility: ['The page says whose values these are, and each value says when it was taken.'],
    },
  },
} satisfies Meta<typeof HealthDashboard>;

export default meta;

export const MorningOverview: StoryObj<typeof meta> = { tags: ['visual'] };
