// Only other features use it.
export {};
