export const STACK_TASKS = {};
