export const FOCUS_TASKS = {};
