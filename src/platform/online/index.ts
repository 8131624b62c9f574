import { saves } from '../storage/index.ts';
import { Client } from './client.ts';
import { Outbox } from './outbox.ts';

/** This tab's way to the server. Load it on demand: server.ts says whether there is one. */
export const client = new Client(saves.players, document.baseURI);

export const outbox = new Outbox(client, saves.letters);
