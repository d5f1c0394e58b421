import access from './en/access.json';
import language from './en/language.json';
import learner from './en/learner.json';
import network from './en/network.json';
import study from './en/study.json';
import ui from './en/ui.json';

/** Each file has top-level keys of its own. */
export const english = { ...ui, ...access, ...language, ...learner, ...network, ...study };
