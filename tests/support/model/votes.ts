/** The vote, by another road than the engine's: the best direction is the one most in line with the sum. */

/** a + b·√2 */
type Surd = { a: bigint; b: bigint };

/** Twice the cosine of 0°, 45°, 90° and so on. */
const COSINES: Surd[] = [
  { a: 2n, b: 0n },
  { a: 0n, b: 1n },
  { a: 0n, b: 0n },
  { a: 0n, b: -1n },
  { a: -2n, b: 0n },
  { a: 0n, b: -1n },
  { a: 0n, b: 0n },
  { a: 0n, b: 1n },
];

export function decideVote(votes: readonly number[]): number | 'zero' | 'tie' {
  const alignments = votes.map((_, direction) => alignment(votes, direction));
  const best = alignments.filter((mine) => !alignments.some((other) => exceeds(other, mine)));
  if (best.length === 8) return 'zero';
  return best.length === 2 ? 'tie' : alignments.indexOf(best[0]);
}

function alignment(votes: readonly number[], direction: number): Surd {
  const sum = { a: 0n, b: 0n };
  votes.forEach((count, heading) => {
    const cosine = COSINES[(heading - direction + 8) % 8];
    sum.a += BigInt(count) * cosine.a;
    sum.b += BigInt(count) * cosine.b;
  });
  return sum;
}

function exceeds(left: Surd, right: Surd): boolean {
  const [a, b] = [left.a - right.a, left.b - right.b];
  if (a >= 0n && b >= 0n) return a + b > 0n;
  if (a <= 0n && b <= 0n) return false;
  return a > 0n ? a * a > 2n * b * b : 2n * b * b > a * a;
}
