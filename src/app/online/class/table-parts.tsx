import type { ComponentChildren, JSX } from 'preact';
import type { Assignment, HandInRow } from '../../../api/index.ts';
import { inEnglish, t } from '../../../core/words.ts';
import { csvText } from '../../../export/csv.ts';
import { fileStem, offerFile } from '../../../platform/files.ts';
import { Button } from '../../../ui/button.tsx';

/** One assignment's hand-ins, by name. */
export interface WorkTableProps {
  group: string;
  assignment: Assignment;
  handIns: HandInRow[];
}

/** A table that may be wider than a phone. */
export function Scroller({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="work-table">
      <table>{children}</table>
    </div>
  );
}

export function SaveTable({ title, cells }: { title: string; cells(): (string | number)[][] }): JSX.Element {
  const save = (): void => {
    const lines = inEnglish(cells).map(
      (row) => `${row.map((cell) => (typeof cell === 'number' ? cell : csvText(cell))).join()}\n`,
    );
    // Without the mark, Excel misreads every name that has an accent.
    offerFile(`${fileStem(title)}.csv`, ['\uFEFF', ...lines], 'text/csv');
  };
  return (
    <div class="row">
      <Button icon="download" onClick={save}>
        {t('Save CSV')}
      </Button>
    </div>
  );
}
