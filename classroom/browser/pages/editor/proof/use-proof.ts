import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { LessonFile } from '../../../authoring/file.ts';
import { fingerprint, type Proof, proved, type ProofRequest, type Tried } from '../../../authoring/proof.ts';
import type { Sample } from '../../../authoring/samples.ts';
import type { SamplesRequest } from './proof-worker.ts';

export interface ProofState {
  /** The proof of the file as it is now. It is null while the file is being checked. */
  proof: Proof | { outcome: 'broke' } | null;
  /** Samples that the teacher has played to the end, since the bench or the steps last changed. */
  played: Sample[];
  /** Checks the file again, with a new play if one is given. */
  check(play?: ProofRequest['play']): void;
  rest: RemainingSamples;
}

/** The samples that a proof leaves out, because trying them all would take too long. */
interface RemainingSamples {
  tried: Tried[];
  running: boolean;
  /** Carries on from where it was stopped. */
  start(known: Sample[]): void;
  stop(): void;
}

export const newWorker = (): Worker =>
  new Worker(new URL('./proof-worker.ts', import.meta.url), { type: 'module' });

/** Checks the remaining samples. The outcomes are kept for as long as `key` stays the same. */
function useRemainingSamples(file: LessonFile, key: string): RemainingSamples {
  const [tried, setTried] = useState<Tried[]>([]);
  const [worker, setWorker] = useState<Worker | null>(null);
  const stop = (): void => setWorker(null);
  useEffect(() => () => worker?.terminate(), [worker]);
  useEffect(() => {
    stop();
    setTried([]);
  }, [key]);
  const start = (known: Sample[]): void => {
    const next = newWorker();
    next.onerror = stop;
    next.onmessage = ({ data }: MessageEvent<Tried | null>) =>
      data ? setTried((all) => [...all, data]) : stop();
    next.postMessage({ file, known } satisfies SamplesRequest);
    setWorker(next);
  };
  return { tried, running: worker !== null, start, stop };
}

/** Checks in a worker, whenever it is `wanted` and more than words have changed. `update` is given what was proved. */
export function useProof(
  file: LessonFile,
  wanted: boolean,
  update: (edit: (file: LessonFile) => LessonFile) => void,
): ProofState {
  const key = useMemo(() => fingerprint(file), [file]);
  const [known, setKnown] = useState<Pick<ProofState, 'proof' | 'played'> & { key: string }>({
    key: '',
    proof: null,
    played: [],
  });
  const running = useRef<Worker | null>(null);
  const played = known.key === key ? known.played : [];

  const check: ProofState['check'] = (play) => {
    running.current?.terminate();
    const worker = (running.current = newWorker());
    setKnown({ key, proof: null, played });
    worker.onerror = () => setKnown({ key, proof: { outcome: 'broke' }, played });
    worker.onmessage = ({ data: proof }: MessageEvent<Proof>) => {
      worker.terminate();
      update((latest) => (play || fingerprint(latest) === key ? proved(latest, proof) : latest));
      setKnown({
        key,
        proof,
        played: play && proof.outcome === 'proved' ? [...played, play.sample] : played,
      });
    };
    worker.postMessage({ file, play } satisfies ProofRequest);
  };
  // Starting again can change the solution and nothing else.
  const stale = useMemo(
    () =>
      known.key !== key ||
      (known.proof?.outcome === 'proved' &&
        JSON.stringify(proved(file, known.proof)) !== JSON.stringify(file)),
    [file, known],
  );
  useEffect(() => void (wanted && stale && check()), [wanted, stale, key]);
  useEffect(() => () => running.current?.terminate(), []);
  return { proof: stale ? null : known.proof, played, check, rest: useRemainingSamples(file, key) };
}
