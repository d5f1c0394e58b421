import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Teacher } from '../../api.ts';
import { ask, change } from '../client.ts';
import { Loaded, useLoad } from '../loading.tsx';
import { Link, tell } from '../parts.tsx';
import { goTo, linkTo } from '../place.ts';

interface EditorPageProps {
  teacher: Teacher;
  /** "new", "copy" or "edit". */
  mode: string;
  lesson?: string;
}

/** The editor has the whole window. */
export function EditorPage({ teacher, mode, lesson }: EditorPageProps): JSX.Element {
  const draftKey = [teacher.id, mode, lesson].filter(Boolean).join('/');
  const loading = useLoad(draftKey, () =>
    Promise.all([import('../editor/editor.tsx'), lesson ? ask('lesson', { lesson }) : undefined]),
  );
  if (!loading.value) {
    return (
      <main class="desk door">
        <Loaded from={loading}>{() => null}</Loaded>
        <Link icon={ArrowLeft} label="Back to experiments" to={linkTo('experiments')} />
      </main>
    );
  }
  const [{ ExperimentEditor }, start] = loading.value;
  return (
    <ExperimentEditor
      start={start?.file}
      copy={mode === 'copy'}
      draftKey={draftKey}
      onClose={() => goTo('experiments')}
      onSave={async (file) => {
        const { title } = await change('saveLesson', { file, replaces: mode === 'edit' ? lesson : null });
        tell(`“${title}” is saved.`);
        goTo('experiments');
      }}
    />
  );
}
