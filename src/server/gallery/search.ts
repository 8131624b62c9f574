import { type Expression, type SqlBool, sql } from 'kysely';

const MOST_TERMS = 6;

/** Without case, accents or punctuation, which also leaves nothing that LIKE treats specially. */
export function searchWords(...texts: string[]): string {
  return texts
    .join(' ')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}\p{So}]+/gu, ' ')
    .trim();
}

/** Every term must be in the title, the description or the author's name. */
export function matchesSearch(search: string): Expression<SqlBool> {
  const terms = searchWords(search).split(' ').slice(0, MOST_TERMS);
  if (!terms[0]) return sql.lit(search === '');
  return sql`(${sql.join(
    terms.map((term) => sql`(words || ' ' || lower(name)) like ${`%${term}%`}`),
    sql` and `,
  )})`;
}
