import fc from 'fast-check';

// A fixed seed keeps property tests free of flakes; set PROPERTY_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
