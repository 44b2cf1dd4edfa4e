import type { EditingTool } from './tool';

export const profileTool: EditingTool = { isIdle: true, down() {}, move() {}, up() {}, cancel() {} };
