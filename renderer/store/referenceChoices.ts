export interface ReferenceChoices {}

export const FIRST_REFERENCE_CHOICES: ReferenceChoices = {};
