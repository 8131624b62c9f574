import { randomInt } from 'node:crypto';

const FIRST =
  `Amber Arctic Azure Bold Brave Bright Bronze Calm Clever Cobalt Copper Coral Cosmic Crimson Daring Dusky
  Eager Emerald Frosty Gentle Golden Hidden Indigo Jade Jolly Keen Lively Lucky Lunar Merry Mighty Misty Nimble
  Noble Polar Quick Quiet Rapid Ruby Scarlet Silver Solar Starry Steady Sunny Swift Teal Violet`.split(/\s+/);
const SECOND =
  `Asteroid Atom Aurora Badger Beacon Capsule Comet Condor Crater Dolphin Eclipse Falcon Finch Galaxy
  Gecko Glider Heron Horizon Kestrel Koala Lander Lynx Magnet Meteor Moon Nebula Neutron Nova Orbit Otter Owl Panda
  Penguin Photon Pilot Planet Prism Proton Puffin Pulsar Quark Quasar Robin Rocket Rover Spark Voyager Zenith`.split(
    /\s+/,
  );
/** Without those that are read as rude or hateful, as 24 is in Brazil and 41 in Mexico. */
const NUMBERS = Array.from({ length: 90 }, (_, i) => 10 + i).filter(
  (number) => ![14, 18, 24, 41, 69, 88].includes(number),
);

/** Such as "Amber Comet 42". Two players may draw the same. */
export function drawName(): string {
  return [FIRST, SECOND, NUMBERS].map((choices) => choices[randomInt(choices.length)]).join(' ');
}
