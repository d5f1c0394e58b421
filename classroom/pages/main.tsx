import '@fontsource/lexend/latin-400.css';
import '@fontsource/lexend/latin-600.css';
import '../../game/ui/base.css';
import { render } from 'preact';

render(
  <main>
    <h1>Decant for teachers</h1>
  </main>,
  document.getElementById('teacher') ?? document.body,
);
