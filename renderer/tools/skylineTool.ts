import type { EditingTool } from './tool';

export const skylineTool: EditingTool = { isIdle: true, down() {}, move() {}, up() {}, cancel() {} };
