/** Densities are stored as shares, and shown and typed as percentages. Rounding keeps 7% at 0.07. */

export function percentOf(share: number): number {
  return Number((share * 100).toPrecision(10));
}

export function shareOf(percent: number): number {
  return Number((percent / 100).toPrecision(10));
}

export function percentText(share: number): string {
  return `${percentOf(share)}%`;
}

/** "25%" becomes "0.25", and any other text stays as it is. */
export function percentAsShare(text: string): string {
  const [, digits] = /^(\d+\.?\d*|\.\d+)\s*%$/.exec(text.trim()) ?? [];
  return digits === undefined ? text : String(shareOf(Number(digits)));
}
