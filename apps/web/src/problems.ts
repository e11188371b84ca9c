/** The tabs, in order. Each has its view in the folder of the same name. */
export const PROBLEMS: readonly string[] = ["rotation", "pizza", "grinder"];
