import './stockroom.css';
import { Lock, Save, Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { PLAIN_KINDS } from '../../../lab/kinds.ts';
import { LIQUID_NAMES } from '../../../lab/liquids.ts';
import type { Unlock } from '../../../levels/schema/lesson.ts';
import { t, unlockName, words } from '../../../text/text.ts';
import { StockPicture } from '../glass-picture.tsx';
import type { PlayProps } from '../play-props.ts';

/** The glassware and liquids that the learner has earned, each one press away. All else is on the shelves. */
export function Stockroom({ app, play: { session }, hud: { chosen } }: PlayProps): JSX.Element {
  const { unlocked } = app.journal.progress.value;
  const { hasChemistry } = session.lab;
  const isOpen = (name: Unlock): boolean =>
    unlocked.has(name) ||
    app.itinerary.freeBench.unlocks.includes(name) ||
    session.lesson.unlocks.includes(name);

  function shelf<Name extends Unlock>(
    title: string,
    names: readonly Name[],
    use: (name: Name) => void,
  ): JSX.Element {
    const explain = (name: Name): void => {
      const lesson = app.itinerary.lessons.find(({ unlocks }) => unlocks.includes(name));
      app.notice.value = t('notice.locked', { lesson: words(lesson?.title ?? '') });
    };
    const button = (name: Name): JSX.Element => {
      const label = unlockName(name);
      return (
        <button
          key={name}
          class={isOpen(name) ? 'stock' : 'stock locked'}
          aria-label={isOpen(name) ? label : t('stock.locked', { name: label })}
          onClick={() => (isOpen(name) ? use(name) : explain(name))}
        >
          <StockPicture name={name} />
          {!isOpen(name) && <Lock class="lock" />}
          <span>{label}</span>
        </button>
      );
    };
    // Where there are shelves, they have everything, so nothing is shown as locked.
    const locked = hasChemistry ? [] : names.filter((name) => !isOpen(name));
    return (
      <div class="shelf" role="group" aria-label={title}>
        <h2>{title}</h2>
        {[...names.filter(isOpen), ...locked].map(button)}
      </div>
    );
  }

  const mL =
    !chosen || chosen.capacity_mL > 200 ? 50 : chosen.capacity_mL > 50 ? 20 : chosen.capacity_mL > 10 ? 5 : 1;
  return (
    <section class="stockroom card">
      {hasChemistry && (
        <button class="stock search" onClick={() => (app.dialog.value = 'shelf')}>
          <Search aria-hidden />
          <span>{t('shelf.title')}</span>
        </button>
      )}
      <div class="usual">
        {shelf(t('stock.glassware'), PLAIN_KINDS, (kind) => session.send({ type: 'add', kind }))}
        {shelf(
          chosen ? t('stock.liquids', { name: chosen.name }) : t('stock.noGlass'),
          LIQUID_NAMES,
          (liquid) => {
            if (chosen) session.send({ type: 'fill', item: chosen.id, liquid, mL });
          },
        )}
      </div>
      {hasChemistry && (
        <button class="stock" onClick={() => app.saveBench()}>
          <Save aria-hidden />
          <span>{t('stock.save')}</span>
        </button>
      )}
    </section>
  );
}
