import { FRAME_SIZE } from './studio.tsx';

/** The most widely played comes first. */
const CODECS = { avc: 'avc1.64001f', vp9: 'vp09.00.31.08', vp8: 'vp8' };

export type ClipCodec = keyof typeof CODECS;

/** How this browser can encode a clip, if it can. Asked here, since the encoder is fetched only when wanted. */
export async function findClipCodec(): Promise<ClipCodec | undefined> {
  if (!('VideoEncoder' in window)) return undefined;
  for (const [name, codec] of Object.entries(CODECS))
    if ((await VideoEncoder.isConfigSupported({ codec, ...FRAME_SIZE })).supported) return name as ClipCodec;
  return undefined;
}
