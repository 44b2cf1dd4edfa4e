export const TENDING_TASKS = {};
