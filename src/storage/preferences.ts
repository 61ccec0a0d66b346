/** Keys in localStorage. Nobody's work is in them, so one that cannot be stored is no loss. */
export const PREFERENCES = {
  /** The level that was open last. */
  level: 'shared-fever/level',
  tourOffered: 'shared-fever/tour-offered',
} as const;
