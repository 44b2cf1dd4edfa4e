export const STUDIO_TASKS = {};
