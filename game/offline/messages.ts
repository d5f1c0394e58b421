/** What a page may ask of the service worker: to take the place of the last release, or to delete that one's files. */
export type WorkerRequest = 'take-over' | 'tidy';
