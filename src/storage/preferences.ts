/** Keys in localStorage, or in a tab's own. Nobody's work is in them, so one that cannot be stored is no loss. */
export const PREFERENCES = {
  /** The level that was open last. */
  level: 'shared-fever/level',
  keepPlaying: 'shared-fever/keep-playing',
  tourOffered: 'shared-fever/tour-offered',
  /** The tab's own, while its Workshop is open: the id of the mod in it, or empty for one that is not stored. */
  workshop: 'shared-fever/workshop',
} as const;
