import * as styles from './Brand.css.ts';

export function Brand({ name }: { name: string }) {
  return (
    <div className={styles.brand}>
      <svg className={styles.mark} width="36" height="36" viewBox="0 0 36 36" aria-hidden>
        <path
          d="M7 19h5l3.5-9 5 16 3-7H29"
          fill="none"
          stroke="currentColor"
          strokeWidth="2.25"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      </svg>
      {name}
    </div>
  );
}
