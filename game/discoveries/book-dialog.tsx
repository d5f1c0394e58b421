import './book.css';
import { FlaskConical } from 'lucide-preact';
import type { JSX } from 'preact';
import { typeset } from '../../chemistry/index.ts';
import { type Chapter, CHAPTERS, DISCOVERIES, type Discovery } from '../../levels/discoveries/book.ts';
import pages from '../../levels/discoveries/pages.json';
import { FREE_BENCH_ID } from '../../levels/free-bench.ts';
import { t, words } from '../../text/text.ts';
import { Dialog } from '../../ui/controls/dialog.tsx';
import type { App } from '../app.ts';
import { LessonLink } from '../learner/lesson-link.tsx';
import { ProgressTube } from '../map/progress-tube.tsx';
import { Drawing } from '../pictures/drawing.tsx';

/** Each chapter hints at this many of what is still to find. The rest are only outlines. */
const HINTED = 3;
const UNFOUND = '#c9c2b4';

function DiscoveryPicture({ discovery, found }: { discovery: Discovery; found: boolean }): JSX.Element {
  const { chapter, colour } = discovery;
  return <Drawing name={chapter === 'colour' ? 'flask' : chapter} colour={found ? colour : UNFOUND} />;
}

function Page({ discovery, found }: { discovery: Discovery; found: boolean }): JSX.Element {
  const { id, equation } = discovery;
  const { title, learned, say } = pages[id];
  return (
    <li class={found ? 'card' : 'unfound'}>
      <DiscoveryPicture discovery={discovery} found={found} />
      <div>
        <strong>{found ? words(title) : t('book.unfound')}</strong>
        <p>{words(found ? learned : say)}</p>
        {found && equation && (
          <p class="equation" dir="ltr" translate={false}>
            {equation
              .split(' ')
              .map((term) => (/^[A-Z]/.test(term) ? typeset(term) : term))
              .join(' ')}
          </p>
        )}
      </div>
    </li>
  );
}

function ChapterPages({ chapter, found }: { chapter: Chapter; found: ReadonlySet<string> }): JSX.Element {
  const all = DISCOVERIES.filter((each) => each.chapter === chapter);
  const made = all.filter(({ id }) => found.has(id));
  const sought = all.filter(({ id }) => !found.has(id));
  return (
    <section>
      <header>
        <h3>{t(`book.chapter.${chapter}`)}</h3>
        <span
          class="shelf-row"
          role="img"
          aria-label={t('courses.done', { done: made.length, of: all.length })}
        >
          {all.map((each) => (
            <span key={each.id} class={found.has(each.id) ? undefined : 'faint'}>
              <DiscoveryPicture discovery={each} found={found.has(each.id)} />
            </span>
          ))}
        </span>
      </header>
      <ul>
        {[...made, ...sought.slice(0, HINTED)].map((each) => (
          <Page key={each.id} discovery={each} found={found.has(each.id)} />
        ))}
      </ul>
    </section>
  );
}

export function BookDialog({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  const found = app.journal.progress.value.discoveries;
  return (
    <Dialog title={t('book.title')} class="sheet book" onClose={onClose}>
      <div class="sheet-tools">
        <ProgressTube done={DISCOVERIES.filter(({ id }) => found.has(id)).length} of={DISCOVERIES.length} />
        <LessonLink app={app} id={FREE_BENCH_ID} class="primary">
          <FlaskConical aria-hidden /> {t('book.tryIt')}
        </LessonLink>
      </div>
      {CHAPTERS.map((chapter) => (
        <ChapterPages key={chapter} chapter={chapter} found={found} />
      ))}
    </Dialog>
  );
}
