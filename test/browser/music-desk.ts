// Runs in the browser: renders the music offline and measures it.
import { MENU_TUNE } from '../../src/app/sounds.ts';
import { music as bubbleTrouble } from '../../src/games/bubble-trouble/view/music.ts';
import { music as spaceJunk } from '../../src/games/space-junk/view/music.ts';
import { music as toshiBird } from '../../src/games/toshi-bird/view/music.ts';
import { Band } from '../../src/platform/audio/band.ts';
import { openRoom } from '../../src/platform/audio/room.ts';
import { synthesiseSting } from '../../src/platform/audio/sting.ts';

const SAMPLE_HZ = 22_050;
const WINDOW = 2048;
const MUSIC = { 'bubble-trouble': bubbleTrouble, 'space-junk': spaceJunk, 'toshi-bird': toshiBird };

/** A world is named `<game>/<backdrop>`. */
function tuneOf(world) {
  const [game, backdrop] = world.split('/');
  return world === 'menu' ? MENU_TUNE : MUSIC[game].tuneOf({ backdrop });
}

function energyOf(samples) {
  return samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
}

/** How strongly each semitone from 220 Hz up sounds in each tenth of a second, less that semitone's mean. */
function pianoRoll(samples) {
  const windows = Math.floor(samples.length / WINDOW);
  return Array.from({ length: 30 }, (_, semitone) => {
    const pull = 2 * Math.cos((2 * Math.PI * 220 * 2 ** (semitone / 12)) / SAMPLE_HZ);
    const strengths = Array.from({ length: windows }, (_, window) => {
      let [last, before] = [0, 0];
      for (let i = 0; i < WINDOW; i++) {
        const next = samples[window * WINDOW + i] + pull * last - before;
        before = last;
        last = next;
      }
      return Math.sqrt(last * last + before * before - pull * last * before);
    });
    const mean = strengths.reduce((sum, strength) => sum + strength) / windows;
    return strengths.map((strength) => strength - mean);
  }).flat();
}

/** Renders at full volume and before the limiter. Channels 2 and 3 are weighted as the ear is, after ITU-R BS.1770. */
async function measure(seconds, play) {
  const context = new OfflineAudioContext(4, seconds * SAMPLE_HZ, SAMPLE_HZ);
  const output = new GainNode(context, { channelCount: 2, channelCountMode: 'explicit' });
  const weighted = output
    .connect(new BiquadFilterNode(context, { type: 'highshelf', frequency: 1500, gain: 4 }))
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 38, Q: -6 }));
  const merger = new ChannelMergerNode(context, { numberOfInputs: 4 });
  for (const [i, source] of [output, weighted].entries()) {
    const splitter = source.connect(new ChannelSplitterNode(context, { numberOfOutputs: 2 }));
    for (const side of [0, 1]) splitter.connect(merger, side, 2 * i + side);
  }
  merger.connect(context.destination);
  play(output);
  const sound = await context.startRendering();
  const [left, right, ...heard] = [0, 1, 2, 3].map((channel) => sound.getChannelData(channel));
  const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return {
    peak: Math.max(peakOf(left), peakOf(right)),
    lufs: -0.691 + 10 * Math.log10(energyOf(heard[0]) + energyOf(heard[1])),
    roll: pianoRoll(left),
  };
}

export function measureTune(world, mood, seconds) {
  return measure(seconds, (output) => {
    const { context } = output;
    const band = new Band(openRoom(output, tuneOf(world)).input, tuneOf(world));
    // A second at a time, since notes that wait cost as much as those that sound.
    band.playUntil(1.1, mood);
    for (let second = 1; second < seconds; second++) {
      void context.suspend(second).then(() => {
        band.playUntil(second + 1.1, mood);
        return context.resume();
      });
    }
  });
}

export function measureSting(world, outcome) {
  return measure(2, (output) => synthesiseSting(output, tuneOf(world), outcome, 0));
}
