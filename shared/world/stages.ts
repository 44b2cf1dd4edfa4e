/** The fixed order in which a stack is evaluated. Layers reorder freely only within a stage. */
export const STAGES = ['shape', 'erode', 'retouch', 'climate', 'water', 'built', 'life', 'motion'] as const;
export type Stage = (typeof STAGES)[number];

export const stageOrder = (stage: Stage): number => STAGES.indexOf(stage);
