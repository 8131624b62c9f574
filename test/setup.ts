import fc from 'fast-check';

// A fixed seed keeps property tests free of flakes; set PROPERTY_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });

// A command that a test runs must never find the server's real data.
for (const name of Object.keys(process.env)) if (name.startsWith('ORBICADE_')) delete process.env[name];
process.env.ORBICADE_DATA = '.cache/server-data';
