// What a write-up and a record both say: whose work it is, that it was simulated, and which skills it shows.
import type { JSX } from 'preact';
import type { Outcome } from '../../levels/investigation/report.ts';
import { practicalById } from '../../levels/syllabus.ts';
import { practicalName } from '../../text/practicals.ts';
import { language, t, words } from '../../text/text.ts';
import { labelled } from './wording.ts';

export interface Filing {
  /** A guest has none, and gets a line to write theirs on. */
  name: string | undefined;
  /** In ms since 1970. */
  at: number;
}

export const dateInWords = (at: number): string =>
  new Intl.DateTimeFormat(language.value, { dateStyle: 'long' }).format(at);

export function practicalInWords(id: string): string {
  const practical = practicalById(id);
  return practical ? labelled(practicalName(practical), words(practical.title)) : id;
}

export function Byline({ name, at, more = [] }: Filing & { more?: string[] }): JSX.Element {
  return (
    <p class="byline">
      <span>
        {labelled(t('writeUp.name'), '')} {name ? <strong>{name}</strong> : <span class="name-line" />}
      </span>
      {[dateInWords(at), ...more].map((fact) => (
        <span key={fact}>{fact}</span>
      ))}
    </p>
  );
}

export const Simulated = (): JSX.Element => <p class="simulated-note">{t('writeUp.simulated')}</p>;

export function SkillList({ skills, assisted }: Pick<Outcome, 'skills' | 'assisted'>): JSX.Element {
  return (
    <>
      <ul class="skills">
        {skills.map(({ skill, right, of }) => (
          <li key={skill}>
            {t(`writeUp.skill.${skill}`)} <strong>{t('writeUp.score', { right, of })}</strong>
          </li>
        ))}
      </ul>
      <small>
        {t('writeUp.scores')} {assisted > 0 && t('writeUp.assisted', { assisted })}
      </small>
    </>
  );
}
