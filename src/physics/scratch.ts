export type Column = Float64Array | Int32Array | Uint8Array;

/** `buffer` if it holds `length` entries, else a longer copy, with room to spare so that growth is rare. */
export function withRoom<Buffer extends Column>(buffer: Buffer, length: number): Buffer {
  if (buffer.length >= length) return buffer;
  const longer = new (buffer.constructor as new (length: number) => Buffer)(length + 8 + (length >> 1));
  longer.set(buffer);
  return longer;
}
