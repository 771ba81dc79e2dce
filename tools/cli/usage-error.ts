/** A mistake in the command line. It is printed with the usage. */
export class UsageError extends Error {}
