const MEGABYTE = 1024 * 1024;

/** The most that a file, a link or a command may ask for. The field's limits are the engine's own. */
export const LIMITS = {
  fileBytes: 64 * MEGABYTE,
  inflatedBytes: 64 * MEGABYTE,
  steps: 5_000_000,
  /** Room to list every site of the largest field as an organism, with all its traits. */
  jsonValues: 10_000_000,
  jsonObjects: 1_500_000,
  jsonKeys: 100,
  jsonDepth: 32,
  jsonEscapes: 2_000_000,
  /** Counted from the `#`. */
  linkCharacters: 32_000,
  linkInflatedBytes: 4 * MEGABYTE,
  /** What phpBB allows in a post. */
  forumCharacters: 60_000,
  gifSteps: 1000,
} as const;
