import { Smartphone } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { ButtonLink } from '../../actions/ButtonLink/ButtonLink.tsx';
import { Link } from '../../actions/Link/Link.tsx';
import { QrCode } from '../../display/QrCode/QrCode.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Dialog } from '../../overlays/Dialog/Dialog.tsx';
import * as styles from './AppBanner.css.ts';

interface AppStore {
  title: string;
  url: string;
}

export interface AppBannerProps {
  /** With none, nothing is drawn. */
  stores: readonly AppStore[];
}

function StoreCode({ title, url }: AppStore) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="compact" onPress={() => setIsOpen(true)}>
        {title}
      </Button>
      <Dialog
        isOpen={isOpen}
        onClose={() => setIsOpen(false)}
        title={`Приложение в ${title}`}
        description="Наведите камеру телефона на код и нажмите на ссылку, которая появится."
      >
        <Stack align="center">
          <QrCode value={url} label={`QR-код: приложение в ${title}`} />
          <Link href={url} opensNewTab>
            Открыть {title} на этом устройстве
          </Link>
        </Stack>
      </Dialog>
    </>
  );
}

/** Offers the mobile app: by links on a phone or a tablet, and by QR codes on a wider screen. */
export function AppBanner({ stores }: AppBannerProps) {
  if (stores.length === 0) return null;
  return (
    <section className={styles.banner} aria-label="Мобильное приложение">
      <div className={styles.heading}>
        <span className={styles.mark}>
          <Icon glyph={Smartphone} size="large" />
        </span>
        <Stack gap={0}>
          <Text weight="strong">Мобильное приложение</Text>
          <Text size="small">Кабинет всегда под рукой</Text>
        </Stack>
      </div>
      <div className={styles.links}>
        {stores.map(({ title, url }) => (
          <ButtonLink key={url} href={url} variant="secondary" size="compact" opensNewTab>
            {title}
          </ButtonLink>
        ))}
      </div>
      <div className={styles.codes}>
        {stores.map((store) => (
          <StoreCode key={store.url} {...store} />
        ))}
      </div>
    </section>
  );
}
