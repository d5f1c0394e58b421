import { signal } from '@preact/signals';
import type { Notebook } from '../lab/measuring/notebook.ts';
import type { Lesson } from '../levels/schema/lesson.ts';
import type { Gauge } from './feel/feel.ts';
import type { Cursor } from './feel/sensing.ts';
import type { Controls, Device } from './input/controls.ts';
import type { LiveParts } from './live/parts.ts';
import type { Hud } from './play/hud.ts';
import type { Tag } from './play/things.ts';
import type { Magnified } from './play/magnified.ts';
import type { MatterHud } from './play/matter-hud.ts';
import type { Panel } from './play/panel.ts';
import type { Session } from './play/session.ts';
import type { AttemptRecorder } from './storage/recorder.ts';
import type { Settings } from './storage/settings.ts';
import type { Guide, Watch } from './study/guide.ts';
import type { Rect } from '../scene/camera-rig.ts';

export interface Play {
  session: Session;
  controls: Controls;
  recorder: AttemptRecorder;
  /** Only in a study. */
  watch?: Watch;
}

/** What the panels and the scenes tell each other. */
export class AppState {
  /** Null on the map. */
  readonly play = signal<Play | null>(null);
  /** Null unless a study's session has the screen. */
  readonly guide = signal<Guide | null>(null);
  /** Null unless the device is linked for a teacher or a lab partner to join. */
  readonly live = signal<LiveParts | null>(null);
  readonly hud = signal<Hud | null>(null);
  readonly tags = signal<Tag[]>([]);
  readonly cursors = signal<Cursor[]>([]);
  readonly gauge = signal<Gauge | null>(null);
  readonly magnified = signal<Magnified | null>(null);
  readonly panel = signal<Panel | null>(null);
  readonly matter = signal<MatterHud | null>(null);
  readonly entries = signal<Pick<Notebook, 'log' | 'notes'>>({ log: [], notes: [] });
  /** Of the graph on the bench; null while there is none. */
  readonly axes = signal<Lesson['graph'] | null>(null);
  readonly fine = signal(false);
  readonly device = signal<Device>('pointer');
  readonly notice = signal<string | null>(null);
  readonly dialog = signal<
    | 'settings'
    | 'help'
    | 'to-beat'
    | 'attempts'
    | 'devices'
    | 'notebook'
    | 'inspector'
    | 'shelf'
    | 'restart'
    | 'save-bench'
    | 'who'
    | 'claim'
    | 'carry'
    | 'linked'
    | 'transfer'
    | 'install'
    | null
  >(null);
  /** From 0 to 1 while an unfinished attempt is being set out again. */
  readonly resuming = signal<number | null>(null);
  /** What came in the address: a card's code, or someone's settings. */
  readonly linked = signal<{ code?: string; settings?: Partial<Settings> }>({});
  /** The part of the screen that the panels leave for the bench. */
  readonly stage = signal<Rect | null>(null);
}
