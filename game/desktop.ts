/** All that the desktop app's preload offers a page. */
export interface DesktopBridge {
  /** Calls back when the computer is about to sleep or is locked, until the function that it returns is called. */
  onSleep(listener: () => void): () => void;
  isKiosk(): Promise<boolean>;
  /** Only the teacher's pages are obeyed. */
  setKiosk(on: boolean): Promise<void>;
}

/** Undefined in a browser. */
export const desktop = (globalThis as { decantDesktop?: DesktopBridge }).decantDesktop;
