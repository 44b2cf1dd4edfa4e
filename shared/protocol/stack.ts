export const STACK_REQUESTS = {};

export interface StackReplies {}
