// The end of a lesson that needs no reading: its stars, what was found out in pictures, and a hand that points the way on.
import './picture-card.css';
import { ArrowRight, Eye, MoveRight, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { t, words } from '../../text/text.ts';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { Stars } from '../../ui/controls/stars.tsx';
import type { PlayProps } from '../bench-screen/play-props.ts';
import { findingsOf } from './findings.ts';
import { PictureButton } from './picture-card.tsx';
import { Picture } from './picture.tsx';
import { useAnnouncement } from '../access/spoken.tsx';
import { resultInWords } from '../access/finish-words.ts';

export function PictureFinish({ app, play: { session } }: PlayProps): JSX.Element {
  const { lesson, attempt } = session;
  const { stars } = attempt.judge.verdict();
  useAnnouncement(resultInWords(stars, words(lesson.learned ?? '')));
  return (
    <Dialog title={t('finish.title')} class="finish picture-card" onClose={() => app.go(null)}>
      <Stars count={stars} />
      {findingsOf(lesson).map(({ asked, answer }, row) => (
        <div key={row} class="asking" aria-hidden>
          {asked.map((name, i) => (
            <Picture key={i} name={name} lesson={lesson} />
          ))}
          <MoveRight class="picture sign plus" />
          <Picture name={answer} lesson={lesson} />
        </div>
      ))}
      {lesson.learned && <p class="understood">{words(lesson.learned)}</p>}
      <div class="moves">
        <PictureButton label={t('finish.watch')} onClick={() => session.watchAgain()}>
          <Eye class="picture sign" aria-hidden />
        </PictureButton>
        <PictureButton label={t('finish.again')} onClick={() => app.restart()}>
          <RotateCcw class="picture sign" aria-hidden />
        </PictureButton>
        <PictureButton label={t('finish.next')} pointed leadsOn onClick={() => void app.goOn(lesson)}>
          <ArrowRight class="picture sign" aria-hidden />
        </PictureButton>
      </div>
    </Dialog>
  );
}
