import { clamp, type Point } from '../../../core/geometry.ts';
import { formatCount } from '../../../core/locale.ts';
import { t } from '../../../core/words.ts';
import type { Patch } from '../../../platform/audio/synth.ts';
import type { ViewHost } from '../../view-contract.ts';
import type { Course } from '../model/course.ts';
import type { Outcome } from '../model/flight-state.ts';
import type { Event, State } from '../model/state.ts';
import { AMBER, featherSprite, MINT, PINK, sparkleSprite } from './art/sprites.ts';
import { placeOn, wormholeColour } from './draw-course.ts';
import { reactToBreak, reactToKnock } from './loose-reactions.ts';
import { SOUNDS } from './sounds.ts';

const MISS_WORDS: Partial<Record<Outcome, string>> = {
  strayed: t('Lost in space'),
  tired: t('Out of breath'),
};
const TEXT_MARGIN_PX = 80;

/** Gives one event its sound and its effects. */
export function reactTo(
  event: Event,
  { viewport, playSound }: ViewHost,
  course: Course,
  { flight, clock }: State,
): void {
  const { effects, camera } = viewport;
  const { level } = course;
  const onScreen = camera.toScreen(event);
  const sound = (patch: Patch, pitch = 1, gain = 1): void =>
    playSound(patch, { pitch, gain, pan: 1.2 * (onScreen.x / camera.width - 0.5) });
  const say = (text: string, colour: string, sizePx = 18): void => {
    const within = (value: number, span: number): number =>
      clamp(value, TEXT_MARGIN_PX, span - TEXT_MARGIN_PX);
    const y = Math.max(viewport.insets.top + 60, within(onScreen.y - 2 * sizePx, camera.height));
    effects.floatText(camera.toWorld({ x: within(onScreen.x, camera.width), y }), text, colour, sizePx);
  };
  const sparkle = (at: Point, colour: string, count: number, speed: number): void => {
    effects.burst(at, { colour, count, speed, size: 7, seconds: 0.6 });
    effects.burst(at, { colour, count: count / 2, speed, size: 11, seconds: 0.8, look: sparkleSprite });
  };
  const part = 'part' in event && event.part !== undefined ? course.parts[event.part] : undefined;
  const centre = part ? placeOn(part.track, clock) : event;

  switch (event.type) {
    case 'launch': {
      const direction = flight ? Math.atan2(-flight.vy, -flight.vx) : 0;
      effects.burst(event, {
        colour: '#ffe9b0',
        count: 14,
        speed: 320,
        size: 6,
        seconds: 0.45,
        direction,
        spread: 1.1,
      });
      effects.shockwave(event, AMBER, 70, 0.3);
      sound(SOUNDS.launch);
      break;
    }
    case 'flap': {
      const direction = flight ? Math.atan2(-flight.vy, -flight.vx) : 0;
      effects.burst(event, {
        colour: AMBER,
        count: 7,
        speed: 380,
        size: 11,
        seconds: 0.8,
        direction,
        spread: 1.6,
        look: featherSprite,
      });
      effects.shockwave(event, '#d5ecff', 90, 0.3);
      sound(SOUNDS.flap);
      break;
    }
    case 'knock':
      reactToKnock({ effects, sound, say }, course.pieces[event.piece].thing, event, event.speed);
      break;
    case 'break':
      reactToBreak({ effects, sound, say }, level, course.pieces[event.piece].thing, event);
      break;
    case 'unlock': {
      const prize = placeOn(course.parts[course.stage.targets.length - 1].track, clock);
      effects.shockwave(prize, AMBER, 190, 0.7);
      sparkle(prize, AMBER, 20, 340);
      sound(SOUNDS.unlock);
      break;
    }
    case 'rebuild':
      for (const { track, whole } of course.pieces)
        effects.shockwave(placeOn(track, clock), '#d5ecff', whole.radius * 1.4, 0.4);
      sound(SOUNDS.unlock, 0.75);
      break;
    case 'ready':
      effects.shockwave(event, '#d5ecff', 55, 0.3);
      sound(SOUNDS.ready);
      break;
    case 'crash': {
      const swallowed = part?.kind === 'black-hole';
      effects.burst(event, {
        colour: AMBER,
        count: 10,
        speed: 260,
        size: 11,
        seconds: 1.1,
        look: featherSprite,
      });
      effects.burst(event, {
        colour: '#ffffff',
        count: 12,
        speed: 480,
        size: 3,
        seconds: 0.35,
        look: 'spark',
      });
      effects.flash(event, swallowed ? '#b06bff' : '#ffb070', 110);
      effects.shake(7);
      effects.stall(0.06);
      sound(swallowed ? SOUNDS.swallowed : SOUNDS.crash);
      break;
    }
    case 'miss':
      // A shot that knocked something over did its job.
      if (flight?.stirred) break;
      if (MISS_WORDS[event.outcome]) say(MISS_WORDS[event.outcome] ?? '', '#c9d6ff');
      if (event.outcome !== 'crashed') sound(SOUNDS.lost);
      break;
    case 'bounce':
      effects.shockwave(event, PINK, 60, 0.3);
      effects.burst(event, { colour: PINK, count: 8, speed: 220, size: 6, seconds: 0.4 });
      sound(SOUNDS.bounce, 1 + 0.12 * Math.min(6, flight?.stunts ?? 0));
      break;
    case 'warp':
      for (const mouth of part ? [part, course.parts[part.exit]] : []) {
        effects.shockwave(placeOn(mouth.track, clock), wormholeColour(course, mouth), mouth.radius * 1.9);
      }
      sound(SOUNDS.warp);
      break;
    case 'eat':
      sparkle(centre, '#ff6f88', 10, 200);
      say(t('Yum +{points}', { points: level.snackPoints }), '#ffb3c0');
      sound(SOUNDS.eat, 2 ** (Math.min(6, (flight?.snacks ?? 1) - 1) / 6));
      break;
    case 'pass':
      effects.shockwave(centre, AMBER, 110);
      sparkle(centre, AMBER, 8, 240);
      sound(SOUNDS.pass, 2 ** (Math.min(6, part?.owner ?? 0) / 6));
      break;
    case 'near-miss':
      effects.burst(event, {
        colour: '#bfe9ff',
        count: 8,
        speed: 300,
        size: 2.5,
        seconds: 0.3,
        look: 'spark',
      });
      say(t('Close! +{points}', { points: level.nearMissPoints }), '#bfe9ff');
      sound(SOUNDS.nearMiss);
      break;
    case 'land': {
      const feasts = part?.kind === 'prize';
      effects.shockwave(centre, feasts ? AMBER : MINT, feasts ? 220 : 100, 0.6);
      effects.flash(centre, feasts ? AMBER : MINT, feasts ? 240 : 110, 0.5);
      sparkle(centre, feasts ? AMBER : MINT, feasts ? 40 : 10, feasts ? 560 : 220);
      effects.stall(feasts ? 0.08 : 0);
      sound(feasts ? SOUNDS.feast : SOUNDS.perch);
      break;
    }
    case 'score':
      if (event.points > 0) say(`+${formatCount(event.points)}`, '#ffe9a8', 30);
  }
}
