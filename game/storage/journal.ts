// What this device keeps: the event log, and each attempt's recording in parts. Both are only appended to.
import { computed, signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { EVENT_VERSION, type LogEvent, readEvents } from '../../events/log.ts';
import { progressOf } from '../../events/progress.ts';
import type { Recording } from '../../levels/recording.ts';

/** The first part has every field. Later ones have what is new in the lists, and the latest of the rest. */
export interface RecordingPart {
  attempt: string;
  index: number;
  recording: Partial<Recording> & Pick<Recording, 'ticks' | 'verdict' | 'commands' | 'keyframes'>;
}

interface Stores extends DBSchema {
  device: { key: string; value: string };
  events: { key: number; value: LogEvent };
  recordings: { key: [string, number]; value: RecordingPart };
}

type Unstamped<Event> = Event extends LogEvent ? Omit<Event, 'version' | 'id' | 'device' | 'at'> : never;

/** `crypto.randomUUID` is missing on plain http. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

export class Journal {
  private readonly events = signal<readonly LogEvent[]>([]);
  readonly progress = computed(() => progressOf(this.events.value));
  private database: IDBPDatabase<Stores> | null = null;
  private device = randomId();
  /** What has not reached the disk yet. It is tried again with the next write. */
  private readonly waiting = { events: new Set<LogEvent>(), parts: new Set<RecordingPart>() };
  private writing = Promise.resolve();

  /** `onFailure` hears when storage is blocked or full. Play goes on, with all kept in memory. */
  constructor(private readonly onFailure: () => void) {}

  /** This device's own, from which a lesson's unknowns are drawn. */
  get seed(): number {
    return 1 + (parseInt(this.device.slice(0, 8), 16) % 999_999);
  }

  async open(): Promise<void> {
    try {
      const database = await openDB<Stores>('decant', 1, {
        upgrade: (fresh) => {
          void fresh.createObjectStore('device').put(this.device, 'id');
          fresh.createObjectStore('events', { autoIncrement: true });
          fresh.createObjectStore('recordings', { keyPath: ['attempt', 'index'] });
        },
        // A later release, open in another tab, needs to migrate.
        blocking: () => database.close(),
      });
      this.device = (await database.get('device', 'id')) ?? this.device;
      this.events.value = readEvents(await database.getAll('events'));
      this.database = database;
    } catch {
      this.onFailure();
    }
  }

  log(event: Unstamped<LogEvent>): void {
    const stamped: LogEvent = {
      version: EVENT_VERSION,
      id: randomId(),
      device: this.device,
      at: Date.now(),
      ...event,
    };
    this.events.value = [...this.events.value, stamped];
    this.waiting.events.add(stamped);
    this.write();
  }

  keep(part: RecordingPart): void {
    this.waiting.parts.add(part);
    this.write();
  }

  /** An attempt's recording as it was stored, whichever release made it; or null. */
  async recording(attempt: string): Promise<object | null> {
    await this.writing;
    const range = IDBKeyRange.bound([attempt, 0], [attempt, Infinity]);
    const stored = (await this.database?.getAll('recordings', range).catch(() => [])) ?? [];
    const parts = [...stored, ...[...this.waiting.parts].filter((part) => part.attempt === attempt)];
    if (parts[0]?.index !== 0) return null;
    const recordings = parts.map(({ recording }) => recording);
    return {
      ...recordings[0],
      ...recordings.at(-1),
      commands: recordings.flatMap(({ commands }) => commands),
      keyframes: recordings.flatMap(({ keyframes }) => keyframes),
    };
  }

  private write(): void {
    this.writing = this.writing.then(() => this.flush()).catch(this.onFailure);
  }

  private async flush(): Promise<void> {
    const { database, waiting } = this;
    if (!database) return;
    // Events go first and on their own: when space is short, stars matter more than recordings.
    for (const event of waiting.events) {
      await database.add('events', event);
      waiting.events.delete(event);
    }
    for (const part of waiting.parts) {
      await database.put('recordings', part);
      waiting.parts.delete(part);
    }
  }
}
