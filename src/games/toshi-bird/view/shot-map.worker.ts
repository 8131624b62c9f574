import { expose } from 'comlink';
import { surveyRows } from '../solver/shot-map.ts';

expose(surveyRows);
