import { Table2 } from 'lucide-react';
import { Activity, useId, useState, type ReactNode } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import type { Glyph } from '../../foundations/Icon/Icon.tsx';
import { spoken } from './drawing.css.ts';
import * as styles from './WidgetFrame.css.ts';

export interface WidgetProps {
  /** The place of the widget's title in the page's outline. */
  headingLevel?: 2 | 3 | 4;
}

interface WidgetFrameProps extends WidgetProps {
  title: string;
  /** The whole widget in a sentence or two, for someone who does not see it. */
  summary: string;
  /** How the button that returns from the table names the picture. */
  picture: { name: string; icon: Glyph };
  controls?: ReactNode;
  children: (view: 'picture' | 'table') => ReactNode;
}

/** The card that every widget stands in: a title, a spoken summary and a switch between picture and table. */
export function WidgetFrame({ title, summary, picture, controls, headingLevel = 2, children }: WidgetFrameProps) {
  const [isTable, setIsTable] = useState(false);
  const [titleId, summaryId] = [useId(), useId()];
  return (
    <figure className={styles.frame} aria-labelledby={titleId} aria-describedby={summaryId}>
      <div className={styles.header}>
        <div className={styles.title}>
          <Heading level={headingLevel} size="card" id={titleId}>
            {title}
          </Heading>
        </div>
        {controls && <div className={styles.controls}>{controls}</div>}
        <div className={styles.toggle}>
          <Button
            variant="quiet"
            size="compact"
            icon={isTable ? picture.icon : Table2}
            onPress={() => setIsTable(!isTable)}
          >
            <span className={styles.toggleLabel}>{isTable ? picture.name : 'Таблица'}</span>
          </Button>
        </div>
      </div>
      <p className={spoken} id={summaryId}>
        {summary}
      </p>
      {/* Hidden, not removed, so that a look at the table loses neither a zoom nor an unsaved edit. */}
      <Activity mode={isTable ? 'hidden' : 'visible'}>{children('picture')}</Activity>
      {isTable && children('table')}
    </figure>
  );
}
