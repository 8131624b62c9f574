import type { Limits } from './limits.ts';
import type { Store } from './store/store.ts';
import type { Verifier } from './verifier/pool.ts';

/** What every route works with. */
export interface Services {
  store: Store;
  verifier: Verifier;
  limits: Limits;
}
