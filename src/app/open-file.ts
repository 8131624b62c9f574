import { navigate } from './route.ts';

/** Opens a level, replay or scene. The browser's history keeps the file, so a reload opens it again. */
export function openFile(file: File): void {
  navigate('#/open', { parcel: { file } });
}

export function acceptDroppedFiles(): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    openFile(file);
  });
}
