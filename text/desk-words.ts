// The English of the teacher's pages, which the game never loads. Importing this file adds it to the rest.
import checkup from './en/desk/checkup.json';
import children from './en/desk/children.json';
import group from './en/desk/class.json';
import common from './en/desk/common.json';
import editor from './en/desk/editor.json';
import faults from './en/desk/faults.json';
import lessons from './en/desk/lessons.json';
import live from './en/desk/live.json';
import replay from './en/desk/replay.json';
import results from './en/desk/results.json';
import school from './en/desk/school.json';
import settings from './en/desk/settings.json';
import studies from './en/desk/studies.json';
import tablets from './en/desk/tablets.json';
import { addEnglish } from './english.ts';

/** The keys of `desk/NAME.json` begin with `desk.NAME`. */
export const desk = {
  checkup,
  children,
  class: group,
  common,
  editor,
  faults,
  lessons,
  live,
  replay,
  results,
  school,
  settings,
  studies,
  tablets,
};
export type DeskWords = typeof desk;

addEnglish({ desk });
