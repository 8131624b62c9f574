import { expect, test } from 'vitest';
import { Camera } from '../../render/camera.ts';
import type { Viewport } from '../../render/viewport.ts';
import { Lens } from './lens.ts';
import { AT_REST } from './reference-frame.ts';

test('centring on a body zooms out for what was in view, and for nothing else', () => {
  const camera = Object.assign(new Camera(), { width: 800, height: 400 });
  const lens = new Lens({ camera, insets: { top: 0, right: 0, bottom: 0, left: 0 } } as Viewport);
  lens.framing = { x: 0, y: 0, span: 4, width: 0 };
  lens.aim(AT_REST);
  const [near, unseen] = [
    { x: 0, y: 1 },
    { x: 0, y: 50 },
  ];
  expect(lens.centredOn({ x: 1, y: 0 }, [near, unseen]).span).toBe(4);
  expect(lens.centredOn({ x: 0, y: -99 }, [near, unseen]).span).toBeCloseTo(2 * 100 * 1.3, 9);
});
