import type { JSX } from 'preact';
import { builtInOnShow, isTranslated, t, words } from '../../text/text.ts';
import type { PlayProps } from './play-props.ts';
import { later } from '../later.tsx';

const RunStatus = later(async () => (await import('../investigation/run-status.tsx')).RunStatus);

const ChallengeStatus = later(async () => (await import('../challenge/status.tsx')).ChallengeStatus);

/** The present step, from 0, and how many there are. In an investigation's run, they are those of its method. */
export function progressOf({ play, hud }: PlayProps): { at: number; count: number } {
  const run = hud.work?.run;
  return run
    ? { at: run.step, count: run.steps }
    : { at: hud.step, count: play.session.shown.lesson.steps.length };
}

/** What the dots show. A screen reader's heading key leads here, and so does a focus that has lost its button. */
export function StepHeading(props: PlayProps): JSX.Element {
  const { at, count } = progressOf(props);
  return (
    <h2 class="step-heading unseen" tabIndex={-1}>
      {t('play.step', { number: Math.min(at + 1, count), count })}
    </h2>
  );
}

/** The line above the instruction: which lesson this is, and how far it has got. */
export function Status(props: PlayProps): JSX.Element {
  const { app, play, hud, layout } = props;
  const { title, challenge } = play.session.shown.lesson;
  const run = hud.work?.run;
  const { at, count } = progressOf(props);
  return (
    <>
      <h1 class={layout.shape === 'roomy' ? undefined : 'unseen'}>{words(title)}</h1>
      {builtInOnShow.value && !isTranslated(builtInOnShow.value) && (
        <small class="untranslated">{t('language.inEnglish')}</small>
      )}
      {run && <RunStatus run={run} />}
      <span class="dots" aria-hidden>
        {Array.from({ length: count }, (_, i) => (
          <i key={i} class={i < at ? 'past' : i === at ? 'now' : ''} />
        ))}
      </span>
      {challenge && <ChallengeStatus app={app} play={play} />}
    </>
  );
}
