import './map.css';
import { Atom, Boxes, History, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { roleOf } from '../../lab/equipment.ts';
import type { Lesson } from '../../levels/lesson.ts';
import { PUZZLE_ID } from '../../levels/puzzle.ts';
import { addressOf, type App } from '../app.ts';
import { t, words } from '../text/text.ts';
import { GlassPicture } from './glass-picture.tsx';
import { CommonTools, DevicesTool, HelpTool, Stars, Tool } from './parts.tsx';

const columnsFor = (width: number): number => Math.max(2, Math.min(5, Math.floor((width - 60) / 185)));

/** The fullest and the tallest glass say most about a lesson. */
function emblem({ bench }: Lesson): Lesson['bench']['items'] {
  const glasses = bench.items.filter(({ kind }) => roleOf(kind) === 'vessel');
  const filled = glasses.filter(({ contents }) => contents.length > 0);
  return filled.length > 1
    ? filled.slice(0, 2)
    : glasses.filter((_, i, all) => i === 0 || i === all.length - 1);
}

export function MapScreen({ app }: { app: App }): JSX.Element {
  const { stars, puzzles } = app.journal.progress.value;
  const stops = app.stops();
  const firstUnfinished = app.lessons.findIndex(({ id }) => !stars.has(id));
  const next = firstUnfinished < 0 ? app.lessons.length : firstUnfinished;
  const total = app.lessons.reduce((sum, { id }) => sum + (stars.get(id) ?? 0), 0);
  const [columns, setColumns] = useState(columnsFor(innerWidth));
  const page = useRef<HTMLElement>(null);

  const trace = (): void => {
    const boxes = [...(page.current?.querySelectorAll('.bubble') ?? [])].map((bubble) =>
      bubble.getBoundingClientRect(),
    );
    const centres = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    app.trail.value = { stops: centres, reached: firstUnfinished < 0 ? stops.length : next };
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      setColumns(columnsFor(innerWidth));
      trace();
    });
    for (const part of page.current?.children ?? []) observer.observe(part);
    if (page.current) observer.observe(page.current);
    return () => observer.disconnect();
  }, [columns, next]);

  return (
    <main class="map" ref={page} onScroll={trace}>
      <header>
        <img src="icon.svg" alt="" width="56" height="56" />
        <div class="brand">
          <h1>{t('app.name')}</h1>
          <p>{t('app.tagline')}</p>
        </div>
        <p class="total stars">
          <Star class="earned" aria-hidden /> {t('map.stars', { count: total })}
        </p>
        <div class="tools card">
          <Tool icon={History} label={t('map.attempts')} onClick={() => (app.dialog.value = 'attempts')} />
          <HelpTool app={app} />
          <DevicesTool app={app} />
          <CommonTools app={app} />
        </div>
      </header>
      <ol aria-label={t('map.lessons')} style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
        {stops.map((lesson, i) => {
          const [row, along] = [Math.floor(i / columns), i % columns];
          const open = (event: MouseEvent): void => {
            if (event.ctrlKey || event.metaKey || event.shiftKey) return;
            event.preventDefault();
            app.go(lesson.id);
          };
          return (
            <li
              key={lesson.id}
              style={{ gridRow: row + 1, gridColumn: row % 2 ? columns - along : along + 1 }}
            >
              <a href={addressOf(lesson.id)} class={i === next ? 'next' : ''} onClick={open}>
                <span class="bubble" style={{ '--hue': 165 + 67 * i }}>
                  {lesson.bench.molecules ? (
                    <Atom class="emblem" aria-hidden />
                  ) : lesson.bench.solids ? (
                    <Boxes class="emblem" aria-hidden />
                  ) : (
                    <GlassPicture pieces={emblem(lesson)} />
                  )}
                  {i === next && <span class="flag">{t(next === 0 ? 'map.start' : 'map.next')}</span>}
                </span>
                <strong>{words(lesson.title)}</strong>
                {lesson.id === PUZZLE_ID ? (
                  <span class="summary">{puzzles.size > 0 && t('map.solved', { count: puzzles.size })}</span>
                ) : (
                  lesson.steps.length > 0 && <Stars count={stars.get(lesson.id) ?? 0} />
                )}
                <span class="summary">{words(lesson.summary)}</span>
                {lesson.ages && <small>{t('map.ages', { from: lesson.ages[0], to: lesson.ages[1] })}</small>}
              </a>
            </li>
          );
        })}
      </ol>
    </main>
  );
}
