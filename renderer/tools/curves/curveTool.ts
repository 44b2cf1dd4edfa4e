import type { EditingTool } from '../tool';

export const curveTool: EditingTool = { isIdle: true, down() {}, move() {}, up() {}, cancel() {} };
