// Wins a level, rewinds it, shares it as a link and checks that link. Try: node examples/library.js
import { games, loadLevel, readDocument, solve, verify, writeLink } from 'orbicade';

const { game, bot } = games.spaceJunk;
const run = solve(game, loadLevel(games.spaceJunk, 'classic-mode'), bot);
const link = writeLink({ kind: 'replay', recording: run.recording() }, 'http://127.0.0.1:7460/');
console.log(`The bot has ${run.status.phase} after ${run.tick} ticks. Watch it at ${link}`);

run.seek(120);
const { x, y } = game.bodies(run.state);
console.log(`After two seconds the ship was at (${x[0].toFixed(1)}, ${y[0].toFixed(1)}).`);

const { mismatch } = verify(game, readDocument(link).recording);
console.log(mismatch ?? 'The link verifies.');
