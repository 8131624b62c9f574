import { expose } from 'comlink';
import { referee } from '../../bots/referee.ts';

expose(referee);
