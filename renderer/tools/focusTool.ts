import type { EditingTool } from './tool';

export const focusTool: EditingTool = { isIdle: true, down() {}, move() {}, up() {}, cancel() {} };
