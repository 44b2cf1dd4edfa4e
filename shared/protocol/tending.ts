// Requests about one place in a forest.
export const TENDING_REQUESTS = {};

export type TendingReplies = Record<never, never>;
