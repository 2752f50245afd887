// The roles repeat the tags because Safari drops a table's semantics once styles lay it out as cards.
/* oxlint-disable jsx-a11y/no-redundant-roles, jsx-a11y/no-interactive-element-to-noninteractive-role */
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { Skeleton } from '../../display/Skeleton/Skeleton.tsx';
import { SkeletonGroup } from '../../display/Skeleton/SkeletonGroup.tsx';
import { VisuallyHidden } from '../../display/VisuallyHidden/VisuallyHidden.tsx';
import * as styles from './DataTable.css.ts';

const SKELETON_ROWS = 4;

export interface DataColumn<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /**
   * Its place in a card. Exactly one column is the `title`, which names the row and is its link. `corner` suits a
   * StatusChip and `paragraph` free text, and `action` one icon button, whose header is only spoken; the rest are
   * small labelled values.
   */
  place?: 'title' | 'corner' | 'paragraph' | 'labelled' | 'action';
}

export interface DataTableProps<Row> {
  /** What the rows are, as a screen reader says it. */
  label: string;
  columns: readonly DataColumn<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string | number;
  /** Makes the whole row a link. */
  rowHref?: (row: Row) => string;
  /** A Badge to stand after the title. */
  rowBadge?: (row: Row) => ReactNode;
  /** A `list` is a table where there is room and cards where there is not; `tiles` are always cards. */
  view?: 'list' | 'tiles';
  /** Shows a skeleton while there are no rows yet. */
  isLoading?: boolean;
}

function Cell({ header, place = 'labelled', children }: Omit<DataColumn<never>, 'cell'> & { children: ReactNode }) {
  const [Tag, role] = place === 'title' ? (['th', 'rowheader'] as const) : (['td', 'cell'] as const);
  return (
    <Tag className={styles.place[place]} role={role}>
      {place === 'labelled' && (
        <span className={styles.cellLabel} aria-hidden>
          {header}
        </span>
      )}
      {children}
    </Tag>
  );
}

function RowTitle({ href, badge, children }: { href?: string; badge: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.title}>
      {href === undefined ? (
        children
      ) : (
        <Link className={styles.link} href={href} data-row-link>
          {children}
        </Link>
      )}
      {badge}
    </div>
  );
}

/** A reload may take away the row that holds the focus, which would then drop to the top of the page. */
function handOverFocus(row: HTMLTableRowElement) {
  return () => {
    if (row.contains(document.activeElement)) row.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  };
}

export function DataTable<Row>({
  label,
  columns,
  rows,
  rowKey,
  rowHref,
  rowBadge,
  view = 'list',
  isLoading,
}: DataTableProps<Row>) {
  const renderRow = (key: string | number, contentOf: (column: DataColumn<Row>) => ReactNode) => (
    <tr key={key} ref={handOverFocus} className={styles.row} role="row">
      {columns.map((column) => (
        <Cell key={column.header} header={column.header} place={column.place}>
          {contentOf(column)}
        </Cell>
      ))}
    </tr>
  );

  const renderTable = (body: ReactNode) => (
    <div className={styles.frame} data-view={view}>
      <table className={styles.table} role="table" aria-label={label}>
        <thead className={styles.head} role="rowgroup">
          <tr role="row">
            {columns.map(({ header, place }) => (
              <th key={header} className={styles.columnHeader} role="columnheader" scope="col">
                {place === 'action' ? <VisuallyHidden>{header}</VisuallyHidden> : header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className={styles.body} role="rowgroup">
          {body}
        </tbody>
      </table>
    </div>
  );

  if (isLoading && rows.length === 0) {
    const bones = ({ place }: DataColumn<Row>) =>
      place !== 'action' && (place === 'corner' ? <Skeleton shape="chip" /> : <Skeleton />);
    return (
      <SkeletonGroup>
        {renderTable(Array.from({ length: SKELETON_ROWS }, (_, index) => renderRow(index, bones)))}
      </SkeletonGroup>
    );
  }

  return renderTable(
    rows.map((row) =>
      renderRow(rowKey(row), ({ place, cell }) =>
        place === 'title' ? (
          <RowTitle href={rowHref?.(row)} badge={rowBadge?.(row)}>
            {cell(row)}
          </RowTitle>
        ) : (
          cell(row)
        ),
      ),
    ),
  );
}
