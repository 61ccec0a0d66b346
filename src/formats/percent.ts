/** Densities are stored as shares, and shown and typed as percentages. Rounding keeps 7% at 0.07. */

export function percentText(share: number): string {
  return `${Number((share * 100).toPrecision(10))}%`;
}

/** "25%" becomes "0.25", and any other text stays as it is. */
export function percentAsShare(text: string): string {
  const [, digits] = /^(\d+\.?\d*|\.\d+)\s*%$/.exec(text.trim()) ?? [];
  return digits === undefined ? text : String(Number((Number(digits) / 100).toPrecision(10)));
}
