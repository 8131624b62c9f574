import { writeFileSync } from 'node:fs';
import { KERNELS_FILE, kernelsSource } from './source.ts';

writeFileSync(KERNELS_FILE, kernelsSource());
