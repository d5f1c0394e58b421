import './finish-dialog.css';
import { ArrowRight, Eye, FileText, NotebookPen, RotateCcw, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { recordingOf } from '../../levels/recording/recording.ts';
import { understandingOf } from '../../levels/judge/understanding.ts';
import { predictionInWords } from '../play/feedback.ts';
import { t, unlockName, words } from '../../text/text.ts';
import { StockPicture } from './glass-picture.tsx';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { Stars } from '../../ui/controls/stars.tsx';
import type { PlayProps } from './play-props.ts';
import { pictureCardFor } from '../pictures/card-for.ts';
import { later } from '../later.tsx';
import { useAnnouncement } from '../access/spoken.tsx';
import { resultInWords } from '../access/finish-words.ts';

const PastNotebook = later(async () => (await import('./notebook/notebook-dialog.tsx')).PastNotebook);

const WriteUpDialog = later(async () => (await import('../investigation/paper-dialogs.tsx')).WriteUpDialog);
const ChallengeResult = later(async () => (await import('../challenge/comparison.tsx')).ChallengeResult);

const PictureFinish = later(async () => (await import('../pictures/picture-finish.tsx')).PictureFinish);

export function FinishDialog(props: PlayProps): JSX.Element {
  return pictureCardFor(props.play.session.lesson) ? (
    <PictureFinish {...props} />
  ) : (
    <FinishInWords {...props} />
  );
}

function FinishInWords({ app, play, hud }: PlayProps): JSX.Element {
  const { session } = play;
  const { lesson } = session;
  const verdict = session.attempt.judge.verdict();
  const { stars, earned } = verdict;
  const challenges = [
    { say: t('finish.finished'), won: stars > earned.filter(Boolean).length },
    ...lesson.stars.map(({ say }, i) => ({ say: words(say), won: earned[i] })),
  ];
  const { predictions } = session.attempt.judge;
  const understood = understandingOf(verdict);
  const { notes, log } = session.lab.notebook;
  const measured = notes.length + log.length > 0 || lesson.bench.molecules?.controls?.includes('heat');
  const [reading, setReading] = useState(false);
  const praise = hud.feedback?.good ? hud.feedback.text : '';
  useAnnouncement(resultInWords(stars, praise, words(lesson.learned ?? '')));
  if (reading && verdict.investigation)
    return <WriteUpDialog app={app} verdict={verdict} at={Date.now()} onClose={() => setReading(false)} />;
  if (reading)
    return <PastNotebook recording={recordingOf(session.attempt)} onClose={() => setReading(false)} />;
  return (
    <Dialog title={t('finish.title')} class="finish" onClose={() => app.go(null)}>
      <Stars count={stars} />
      {verdict.helped && <p>{t('finish.helped')}</p>}
      {verdict.score && <ChallengeResult app={app} play={play} />}
      {lesson.learned && (
        <p class="learned">
          {praise && <strong>{praise} </strong>}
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
      {predictions.length > 0 && (
        <details class="predictions">
          <summary>{t('prediction.title')}</summary>
          {predictions.map((outcome, i) => (
            <p key={i}>{predictionInWords(outcome)}</p>
          ))}
        </details>
      )}
      {understood.asked > 0 && (
        <p class="understood">
          {t('finish.understood', { right: understood.right, count: understood.asked })}
        </p>
      )}
      {lesson.unlocks.length > 0 && (
        <div class="unlocks">
          <h3>{t('finish.unlocked')}</h3>
          {lesson.unlocks.map((name) => (
            <span key={name} class="stock">
              <StockPicture name={name} />
              {unlockName(name)}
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
        {verdict.investigation && (
          <Button icon={FileText} label={t('investigation.writeUp')} onClick={() => setReading(true)} />
        )}
        {measured && !verdict.investigation && (
          <Button icon={NotebookPen} label={t('notebook.title')} onClick={() => setReading(true)} />
        )}
        <Button icon={Eye} label={t('finish.watch')} onClick={() => session.watchAgain()} />
        <Button icon={RotateCcw} label={t('finish.again')} onClick={() => app.restart()} />
        <Button
          variant="primary"
          autofocus
          icon={ArrowRight}
          label={t('finish.next')}
          onClick={() => void app.goOn(lesson)}
        />
      </div>
    </Dialog>
  );
}
