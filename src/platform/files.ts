/** Hands the user a file to save. */
export function offerFile(name: string, content: BlobPart | BlobPart[], type: string): void {
  const href = URL.createObjectURL(new Blob([content].flat(), { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A user's title as the stem of a file name. */
export function fileStem(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'orbicade'
  );
}

export function pickFile(onPick: (file: File) => void, accept = '.json,.js,.mjs,application/json'): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept,
  });
  input.addEventListener('change', () => input.files?.[0] && onPick(input.files[0]));
  input.click();
}
