// The English of a shared bench is not in the first load. Importing this file adds it to the rest.
import live from './en/live.json';
import { addEnglish } from './english.ts';

export type LiveWords = typeof live;

addEnglish(live);
