import { prove, type Question } from '../../authoring/proof.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(prove(data)));
