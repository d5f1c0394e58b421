import '@fontsource/lexend/latin-400.css';
import '@fontsource/lexend/latin-600.css';
import './ui/base.css';
import { render } from 'preact';
import { App } from './app.ts';
import { startShell } from './scenes/shell.ts';
import { startText } from './text/text.ts';
import { Panels } from './ui/panels.tsx';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}.`);
  return found;
}

async function main(): Promise<void> {
  await startText(new URLSearchParams(location.search).get('lang'));
  const app = new App();
  // The glassware's print is painted once, so its font must be here first.
  await Promise.all([app.start(), document.fonts.load('600 1em Lexend').catch(() => [])]);
  render(<Panels app={app} />, element('panels'));
  startShell(app, element('shell'), element('bench'));
}

void main();
