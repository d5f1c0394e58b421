import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '../game/desktop.ts';
import { CHANNELS } from './channels.ts';

contextBridge.exposeInMainWorld('decantDesktop', {
  onSleep(listener) {
    // The event is kept from the page, since it leads to all of ipcRenderer.
    const hear = (): void => listener();
    ipcRenderer.on(CHANNELS.sleep, hear);
    return () => void ipcRenderer.off(CHANNELS.sleep, hear);
  },
  isKiosk: () => ipcRenderer.invoke(CHANNELS.isKiosk) as Promise<boolean>,
  setKiosk: (on) => ipcRenderer.invoke(CHANNELS.setKiosk, on) as Promise<void>,
} satisfies DesktopBridge);
