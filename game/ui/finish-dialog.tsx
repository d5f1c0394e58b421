import './finish-dialog.css';
import { ArrowRight, Eye, RotateCcw, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { PUZZLE_ID } from '../../levels/puzzle.ts';
import { t, words } from '../text/text.ts';
import { StockPicture } from './glass-picture.tsx';
import { Dialog, Stars, Tool } from './parts.tsx';
import type { PlayProps } from './play-screen.tsx';

export function FinishDialog({ app, play: { session }, hud }: PlayProps): JSX.Element {
  const { lesson } = session;
  const { stars, earned } = session.attempt.judge.verdict();
  const challenges = [
    { say: t('finish.finished'), won: true },
    ...lesson.stars.map(({ say }, i) => ({ say: words(say), won: earned[i] })),
  ];
  const following = lesson.id === PUZZLE_ID ? undefined : app.lessons[app.lessons.indexOf(lesson) + 1];
  return (
    <Dialog title={t('finish.title')} class="finish" onClose={() => app.go(null)}>
      <Stars count={stars} />
      {lesson.learned && (
        <p class="learned">
          {hud.feedback?.good && <strong>{hud.feedback.text} </strong>}
          {words(lesson.learned)}
        </p>
      )}
      <ul class="challenges">
        {challenges.map(({ say, won }, i) => (
          <li key={i} class="stars">
            <Star
              class={won ? 'earned' : ''}
              role="img"
              aria-label={t(won ? 'finish.earned' : 'finish.missed')}
            />
            {say}
          </li>
        ))}
      </ul>
      {lesson.unlocks.length > 0 && (
        <div class="unlocks">
          <h3>{t('finish.unlocked')}</h3>
          {lesson.unlocks.map((name) => (
            <span key={name} class="stock">
              <StockPicture name={name} />
              {t(`name.${name}`)}
            </span>
          ))}
        </div>
      )}
      {lesson.curriculum && (
        <p>
          <small>{lesson.curriculum.map(words).join(' · ')}</small>
        </p>
      )}
      <div class="buttons">
        <Tool class="link" icon={Eye} label={t('finish.watch')} onClick={() => session.watchAgain()} />
        <Tool class="link" icon={RotateCcw} label={t('finish.again')} onClick={() => app.restart()} />
        <Tool
          class="primary"
          autofocus
          icon={ArrowRight}
          label={t('finish.next')}
          onClick={() => app.go(following?.id ?? PUZZLE_ID)}
        />
      </div>
    </Dialog>
  );
}
