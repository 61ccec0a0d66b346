const MEGABYTE = 1024 * 1024;

/** The most that a file, a link or a command may ask for. The field's limits are the engine's own. */
export const LIMITS = {
  fileBytes: 64 * MEGABYTE,
  inflatedBytes: 64 * MEGABYTE,
  steps: 5_000_000,
  /** Counted from the `#`. */
  linkCharacters: 32_000,
  linkInflatedBytes: 4 * MEGABYTE,
  clipSteps: 1000,
} as const;
