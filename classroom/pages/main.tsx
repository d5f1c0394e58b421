import '@fontsource/lexend/latin-400.css';
import '@fontsource/lexend/latin-600.css';
import '../../game/ui/base.css';
import './desk.css';
import './pages.css';
import './print.css';
import { render } from 'preact';
import { startText } from '../../game/text/text.ts';
import { Door } from './door.tsx';

// The editor, the replay and the graph use the game's text.
void startText('en').then(() => render(<Door />, document.getElementById('teacher') ?? document.body));
