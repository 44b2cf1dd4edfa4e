import type { EditingTool } from './tool';

export const stampTool: EditingTool = { isIdle: true, down() {}, move() {}, up() {}, cancel() {} };
