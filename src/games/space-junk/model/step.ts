import { removeBodies } from '../../../physics/bodies.ts';
import { ContactFinder } from '../../../physics/contacts.ts';
import { runBehaviours } from './behaviour.ts';
import { resolveContacts, TOUCHES } from './contact.ts';
import { runEngine } from './engine.ts';
import type { Input } from './input.ts';
import { Kind } from './kinds.ts';
import { Cause } from './ledger.ts';
import type { Level } from './level.ts';
import { destroy } from './lifecycle.ts';
import { locateReference, moveBodies } from './motion.ts';
import { judge } from './outcome.ts';
import type { JunkEvent, State } from './state.ts';

const contacts = new ContactFinder();

function dropStrays({ dropRadius }: Level, state: State): void {
  const { count, kind, x, y, gone } = state.bodies;
  const { x: centreX, y: centreY } = state.reference;
  for (let i = 0; i < count; i++) {
    const dx = x[i] - centreX;
    const dy = y[i] - centreY;
    if (dx * dx + dy * dy <= dropRadius * dropRadius || gone[i]) continue;
    if (kind[i] === Kind.propellant || kind[i] === Kind.missile) destroy(state, Cause.dropped, i);
  }
}

export function step(level: Level, state: State, input: Input, events: JunkEvent[]): void {
  if (state.phase !== 'playing') return;
  const { bodies } = state;
  runEngine(level, state, input.burn, events);
  runBehaviours(level, state, events);
  contacts.mark(bodies);
  moveBodies(level, bodies, state.tick);
  contacts.find(bodies, bodies.kind, TOUCHES);
  resolveContacts(level, state, contacts, events);
  locateReference(state.reference, bodies);
  dropStrays(level, state);
  removeBodies(bodies, bodies.gone);
  state.tick++;
  judge(level, state);
}
