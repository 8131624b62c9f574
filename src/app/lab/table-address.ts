import { useEffect } from 'preact/hooks';
import { navigate, restate } from '../route.ts';

export interface TableSource {
  text: string;
  /** The file's, if it came in one. */
  name?: string;
}

export const TABLE_ADDRESS = '#/lab/table';

/** So that a reload, or Back from the scene, finds the table again. */
export function rememberTable(table: TableSource): void {
  restate(TABLE_ADDRESS, { table });
}

/** While a screen shows, several lines pasted anywhere on it open as a table of bodies. */
export function usePastedTables(): void {
  useEffect(() => {
    const onPaste = ({ clipboardData, target }: ClipboardEvent): void => {
      const text = clipboardData?.getData('text/plain') ?? '';
      if (/\S\s*\n\s*\S/.test(text.slice(0, 2000)) && !(target as Element).closest('input, textarea'))
        navigate(TABLE_ADDRESS, { state: { table: { text } } });
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, []);
}
