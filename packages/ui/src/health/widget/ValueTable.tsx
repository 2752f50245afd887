import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { Text } from '../../foundations/Text/Text.tsx';
import { ShowMore } from '../../patterns/ShowMore/ShowMore.tsx';
import { spoken } from './drawing.css.ts';
import * as styles from './ValueTable.css.ts';

export interface ValueColumn<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  isNumeric?: boolean;
}

interface ValueTableProps<Row> {
  caption: string;
  /** The first column heads the rows. */
  columns: readonly ValueColumn<Row>[];
  rows: readonly Row[];
  /** Picks out the rows that apply to the patient. */
  isCurrent?: (row: Row) => boolean;
}

const ROWS_AT_ONCE = 50;

/** A few short columns that are read against one another, so they stay a table on a phone instead of becoming cards. */
export function ValueTable<Row>({ caption, columns, rows, isCurrent }: ValueTableProps<Row>) {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const classOf = ({ isNumeric }: ValueColumn<Row>) => clsx(styles.cell, isNumeric && styles.numeric);
  if (rows.length === 0) return <Text tone="muted">Нет данных</Text>;
  return (
    <div className={styles.box}>
      <table className={clsx(styles.table, columns.length === 3 && styles.foldable)}>
        <caption className={spoken}>{caption}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.title} scope="col" className={classOf(column)}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, rowIndex) => (
            <tr
              key={rowIndex}
              className={clsx(isCurrent?.(row) && styles.currentRow)}
              aria-current={isCurrent?.(row) || undefined}
            >
              {columns.map((column, index) =>
                index === 0 ? (
                  <th key={column.title} scope="row" className={classOf(column)}>
                    {column.cell(row)}
                  </th>
                ) : (
                  <td key={column.title} className={classOf(column)}>
                    {column.cell(row)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > ROWS_AT_ONCE && (
        <ShowMore
          shown={Math.min(shown, rows.length)}
          total={rows.length}
          onPress={() => setShown(shown + ROWS_AT_ONCE)}
        />
      )}
    </div>
  );
}
