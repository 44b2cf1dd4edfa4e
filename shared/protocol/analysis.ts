export const ANALYSIS_REQUESTS = {};

export interface AnalysisReplies {}
