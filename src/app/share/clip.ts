import {
  AudioBufferSource,
  BufferTarget,
  CanvasSource,
  getFirstEncodableAudioCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import { inSlices, nextTask } from '../../platform/slices.ts';
import type { ClipCodec } from './clip-codec.ts';
import { type Cues, renderSound, SOUND_FORMAT } from './clip-sound.ts';
import { type Footage, Studio } from './studio.tsx';

const FRAMES_PER_SECOND = 30;
const TICKS_PER_FRAME = TICKS_PER_SECOND / FRAMES_PER_SECOND;
/** For the last explosion, the sting and the result. */
const ENDING_SECONDS = 2;

export interface ClipOrder {
  codec: ClipCodec;
  /** Of a longer run, the clip shows the end. */
  mostSeconds: number;
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

/** Plays a run again into a video with its HUD and sound. Rejects with the signal's reason if it is aborted. */
export async function filmClip(
  footage: Footage,
  order: ClipOrder,
): Promise<{ video: Blob; extension: string }> {
  const { codec, mostSeconds, signal, onProgress } = order;
  const { recording } = footage;
  const cues: Cues = { effects: [], moods: [] };
  let time = 0;
  const studio = await Studio.open(footage, signal, (patch, voicing) => {
    // Copies of one sound in one frame only add loudness.
    const last = cues.effects.findLast((cue) => cue.patch === patch);
    if (last?.time !== time) cues.effects.push({ time, patch, voicing });
  });
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  try {
    const { playfield, gameView } = studio;
    const { run } = playfield;
    await inSlices(run.seekInSteps(run.length - mostSeconds * TICKS_PER_SECOND), { signal });
    playfield.seek(run.tick);
    const quality = new Quality('high');
    const frames = new CanvasSource(studio.canvas, { codec, quality });
    output.addVideoTrack(frames, { frameRate: FRAMES_PER_SECOND });
    const soundCodec = await getFirstEncodableAudioCodec(codec === 'avc' ? ['aac', 'opus'] : ['opus'], {
      ...SOUND_FORMAT,
      quality,
    });
    const sound = soundCodec && new AudioBufferSource({ codec: soundCodec, quality });
    if (sound) output.addAudioTrack(sound);
    await output.start();

    const playedFrames = Math.ceil((run.length - run.tick) / TICKS_PER_FRAME);
    const frameCount = playedFrames + ENDING_SECONDS * FRAMES_PER_SECOND;
    for (let frame = 0; frame < frameCount; frame++) {
      time = frame / FRAMES_PER_SECOND;
      if (gameView.music && frame < playedFrames && frame % FRAMES_PER_SECOND === 0)
        cues.moods.push(gameView.music.moodOf(run.level, run.state));
      studio.play(TICKS_PER_FRAME);
      studio.compose(recording, { hud: true, result: frame >= playedFrames });
      await frames.add(time, 1 / FRAMES_PER_SECOND);
      onProgress(frame / frameCount);
      await nextTask();
      signal.throwIfAborted();
    }
    frames.close();

    const { outcome } = recording.result;
    cues.tune = gameView.music?.tuneOf(run.level);
    if (outcome !== 'unfinished') cues.ending = { time: playedFrames / FRAMES_PER_SECOND, outcome };
    await sound?.add(await renderSound(cues, frameCount / FRAMES_PER_SECOND));
    await output.finalize();
    signal.throwIfAborted();
    const video = new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
    return { video, extension: format.fileExtension };
  } finally {
    studio.close();
    if (output.state === 'started') await output.cancel();
  }
}
