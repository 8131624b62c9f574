/** A backup has one long field, so its `game` is near one end or the other. */
const END_BYTES = 4096;

export async function isBackupFile(file: Blob): Promise<boolean> {
  // What cannot be read, such as a folder, is reported by whoever opens it next.
  const ends = await new Blob([file.slice(0, END_BYTES), file.slice(-END_BYTES)]).text().catch(() => '');
  // In UTF-16, every other byte of these letters is zero.
  return /"game"\s*:\s*"\s*all\s*"/i.test(ends.replaceAll('\0', ''));
}

export async function importBackupFile(file: File): Promise<void> {
  await (await import('./import.tsx')).importAndReport(file);
}
