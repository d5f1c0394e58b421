// What is new each day. Nothing here counts days in a row, or is lost by staying away.
import { CircleCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { MYSTERY_ID } from '../../levels/daily/days.ts';
import { DISCOVERIES } from '../../levels/discoveries/book.ts';
import { t } from '../../text/text.ts';
import type { App } from '../app.ts';
import { CrystalDialog } from '../crystal/crystal-dialog.tsx';
import { daysOf, useWindowsill } from '../crystal/windowsill.ts';
import { BookDialog } from '../discoveries/book-dialog.tsx';
import { today } from '../learner/itinerary.ts';
import { LessonLink } from '../learner/lesson-link.tsx';
import { Bubble } from './lesson-card.tsx';
import { ProgressTube } from './progress-tube.tsx';
import { closeSheet, openSheet, sheet } from './sheet.ts';

function Mystery({ app }: { app: App }): JSX.Element {
  const { mysteries } = app.journal.progress.value;
  const begun = app.journal.unfinished.value.some(({ lesson }) => lesson === MYSTERY_ID);
  const solved = !begun && mysteries.has(today());
  return (
    <LessonLink app={app} id={MYSTERY_ID} class="way card">
      <Bubble name="mystery" hue={270} />
      <span class="about">
        {begun && <span class="flag begun">{t('keeping.carryOn')}</span>}
        <strong>{t('today.mystery')}</strong>
        <span class="summary">{t(solved ? 'today.tomorrow' : 'today.aboutMystery')}</span>
        {mysteries.size > 0 && (
          <span class="best">
            <CircleCheck aria-hidden /> {t('map.solved', { count: mysteries.size })}
          </span>
        )}
      </span>
    </LessonLink>
  );
}

export function Today({ app }: { app: App }): JSX.Element {
  const { discoveries } = app.journal.progress.value;
  const sill = useWindowsill(app.journal);
  const { growing, grown } = sill;
  const found = DISCOVERIES.filter(({ id }) => discoveries.has(id)).length;
  const crystalNews = growing
    ? t('crystal.day', daysOf(growing))
    : grown.length > 0
      ? t('crystal.grown', { count: grown.length })
      : t('crystal.invite');
  return (
    <section>
      <h2>{t('today.title')}</h2>
      <ul class="way-list">
        <li>
          <Mystery app={app} />
        </li>
        <li>
          <button type="button" class="way card" aria-haspopup="dialog" onClick={() => openSheet('crystal')}>
            <Bubble name="crystal" hue={200} colour={(growing ?? grown.at(-1))?.salt.colour ?? '#2f8af0'} />
            <span class="about">
              <strong>{t('crystal.title')}</strong>
              <span class="summary">{crystalNews}</span>
            </span>
          </button>
        </li>
        <li>
          <button type="button" class="way card" aria-haspopup="dialog" onClick={() => openSheet('book')}>
            <Bubble name="book" hue={25} />
            <span class="about">
              <strong>{t('book.title')}</strong>
              <span class="summary">{t('book.about')}</span>
              <ProgressTube done={found} of={DISCOVERIES.length} />
            </span>
          </button>
        </li>
      </ul>
      {sheet.value === 'crystal' && <CrystalDialog sill={sill} onClose={closeSheet} />}
      {sheet.value === 'book' && <BookDialog app={app} onClose={closeSheet} />}
    </section>
  );
}
