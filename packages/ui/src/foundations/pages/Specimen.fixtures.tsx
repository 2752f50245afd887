import type { ReactNode } from 'react';
import { Card } from '../../layout/Card/Card.tsx';
import * as styles from './specimen.css.ts';

interface SpecimenProps {
  columns: string[];
  rows: [name: string, ...cells: ReactNode[]][];
}

/** A table of tokens or rules, each beside a live example. */
export function Specimen({ columns, rows }: SpecimenProps) {
  return (
    <Card>
      <table className={styles.table}>
        <thead lang="en">
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row" lang="en">
                {name}
              </th>
              {cells.map((cell, place) => (
                <td key={columns[place + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
