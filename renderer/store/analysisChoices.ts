export interface AnalysisChoices {}

export const FIRST_ANALYSIS_CHOICES: AnalysisChoices = {};
