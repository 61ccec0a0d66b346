/** An embed's address is a link with words after it: `#run=…;embed;autoplay;loop=0-60`. Other readers ignore them. */
import { LIMITS } from './limits.ts';

export interface Embed {
  /** The fragment without those words. */
  readonly link: string;
  readonly autoplay: boolean;
  readonly loop: readonly [from: number, to: number] | null;
}

export function writeEmbed({ link, autoplay, loop }: Embed): string {
  return [link, 'embed', ...(autoplay ? ['autoplay'] : []), ...(loop ? [`loop=${loop.join('-')}`] : [])].join(
    ';',
  );
}

/** `null` if the fragment asks for the whole game. In a frame, any link asks for the player. */
export function readEmbed(fragment: string, isInFrame: boolean): Embed | null {
  const [link, ...words] = fragment.replace(/%3D/gi, '=').split(/;|%3B/i);
  if (!words.includes('embed') && !(isInFrame && /^#run\b/i.test(link))) return null;
  const range = words.map((word) => /^loop=(\d+)-(\d+)$/.exec(word)).find(Boolean);
  const loop = range ? ([Number(range[1]), Number(range[2])] as const) : null;
  return { link, autoplay: words.includes('autoplay'), loop: loop && isLoop(loop) ? loop : null };
}

export function isLoop([from, to]: readonly number[]): boolean {
  return Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from < to && to <= LIMITS.steps;
}
