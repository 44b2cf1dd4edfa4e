export const ANALYSIS_TASKS = {};
