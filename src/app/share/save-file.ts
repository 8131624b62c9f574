import { type GameDocument, levelOf } from '../../documents/document.ts';
import { writeDocument } from '../../documents/files.ts';
import { fileStem, offerFile } from '../../platform/files.ts';

export function saveDocument(document: GameDocument): void {
  offerFile(
    `${fileStem(levelOf(document).name)}.${document.kind}.json`,
    writeDocument(document),
    'application/json',
  );
}
