import { Card, Page, RadioGroup, Switch } from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { useAppearance } from './appearance.ts';

const THEMES = [
  { value: 'system', label: 'Как на устройстве', description: 'Меняется вместе с настройкой телефона или компьютера' },
  { value: 'light', label: 'Светлая' },
  { value: 'dark', label: 'Тёмная', description: 'Не слепит ночью' },
] as const;

export function AppearanceScreen() {
  const client = useClient();
  const { theme, textSize } = useAppearance(client);
  const { set } = client.session.preferences;
  return (
    <Page
      title="Оформление"
      subtitle="Действует сразу и запоминается на этом устройстве."
      width="narrow"
      back={{ label: 'Профиль', href: paths.profile }}
    >
      <Card>
        <Switch
          label="Крупный текст"
          description="Буквы на всех страницах станут на четверть больше."
          value={textSize === 'large'}
          onChange={(isLarge) => set('textSize', isLarge ? 'large' : 'normal')}
        />
      </Card>
      <Card>
        <RadioGroup
          label="Тема"
          options={THEMES}
          value={theme}
          onChange={(chosen) => set('theme', chosen)}
          isRequired
        />
      </Card>
    </Page>
  );
}
