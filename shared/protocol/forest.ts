// Requests about how a forest grows.
export const FOREST_REQUESTS = {};

export type ForestReplies = object;
