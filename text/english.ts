import access from './en/access.json';
import courses from './en/courses.json';
import fetching from './en/fetching.json';
import hand from './en/hand.json';
import investigation from './en/investigation.json';
import judge from './en/judge.json';
import language from './en/language.json';
import learner from './en/learner.json';
import network from './en/network.json';
import notebook from './en/notebook.json';
import roaming from './en/roaming.json';
import screen from './en/screen.json';
import sights from './en/sights.json';
import study from './en/study.json';
import ui from './en/ui.json';
import ways from './en/ways.json';

const kinds = import.meta.glob<Words>('./en/apparatus/*.json', { eager: true, import: 'default' });

/** The words of one kind of apparatus. Its definition names the others that it needs. */
type Words = {
  name: string;
  /** For a station that a vessel stands under or in, and not on. */
  place?: { name?: string; put: string; at: string };
  /** Other names to search by, with commas between. */
  aliases?: string;
  /** The name of each port, for a kind that has several. */
  ports?: Record<string, string>;
  /** Labels for the editor. */
  settings?: Record<string, string>;
};

/** The kind whose words a file holds, if it is in a language's `apparatus` folder. */
export const kindIn = (path: string): string | undefined => /\/apparatus\/(.+)\.json$/.exec(path)?.[1];

/** Each file has top-level keys of its own. */
export const english = {
  ...ui,
  ...hand,
  ...judge,
  ...notebook,
  ...access,
  ...ways,
  ...language,
  ...courses,
  ...fetching,
  ...learner,
  ...network,
  ...roaming,
  ...screen,
  ...sights,
  ...study,
  ...investigation,
  apparatus: Object.fromEntries(
    Object.entries(kinds).map(([path, words]) => [kindIn(path), words]),
  ) as Record<string, Words>,
};

/** How many times `addEnglish` has been called. Whatever remembers a translation must forget it when this changes. */
export let englishAdditions = 0;

/** Adds words that are not in the first load. */
export function addEnglish(more: object): void {
  Object.assign(english, more);
  englishAdditions++;
}
