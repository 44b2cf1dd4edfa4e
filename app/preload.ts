import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Channel } from '../shared/protocol/channel';
import { ENGINE_CHANNEL } from './ipc';

const channel: Channel = {
  send: (bytes) => ipcRenderer.send(ENGINE_CHANNEL, bytes),
  onMessage: (listener) => void ipcRenderer.on(ENGINE_CHANNEL, (_, bytes: Uint8Array) => listener(bytes)),
};

contextBridge.exposeInMainWorld('fellformChannel', channel);
contextBridge.exposeInMainWorld('fellformPathOf', (file: File) => webUtils.getPathForFile(file));
