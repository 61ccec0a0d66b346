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

/**
 * Of the mods that a run carries as source. Work is counted in the interpreter's instructions, near enough: a call to the
 * engine counts as 20 or more, and a built-in by what it does. Besides these, calls nest about 500 deep, one call of a
 * system spawns at most as many as the field has sites, a label has 40 characters and a sentence 400.
 */
export const MOD_LIMITS = {
  mods: 8,
  sourceCharacters: 50_000,
  /** Of all the components of all those mods. */
  fields: 32,
  rules: 32,
  systems: 16,
  measures: 8,
  /** For loading a source. All the systems of a Step share as much, and `workPerSite` more for each site of the field. */
  work: 30_000_000,
  workPerSite: 1000,
  /** With the system's copy of the components. */
  memoryBytes: 128 * MEGABYTE,
  /** What a source's top level may leave in memory. */
  keptBytes: 8 * MEGABYTE,
} as const;
