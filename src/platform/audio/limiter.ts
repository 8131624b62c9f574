const HEADROOM = 4;
const CEILING = 0.95;
const CURVE_POINTS = 2049;

/** Returns the input of a chain whose output never reaches full scale, however much goes in. */
export function createLimiter(context: BaseAudioContext): AudioNode {
  const compressor = new DynamicsCompressorNode(context, {
    threshold: -14,
    knee: 8,
    ratio: 14,
    attack: 0.002,
    release: 0.15,
  });
  // The compressor lets the first milliseconds of a loud sound through; a soft clip catches those.
  const curve = Float32Array.from(
    { length: CURVE_POINTS },
    (_, i) => CEILING * Math.tanh(HEADROOM * ((2 * i) / (CURVE_POINTS - 1) - 1)),
  );
  compressor
    .connect(new GainNode(context, { gain: 0.7 / HEADROOM }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(context.destination);
  return compressor;
}
