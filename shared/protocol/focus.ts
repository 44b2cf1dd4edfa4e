export interface FocusEvents {}
