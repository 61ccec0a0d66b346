/** An embed's address is a link with words after it: `#run=…;embed;autoplay;loop=0-60`. Other readers ignore them. */
import { LIMITS } from './limits.ts';

/** How a player shows its run. */
export interface Presentation {
  /** A visitor's wish for reduced motion overrides it. */
  readonly autoplay?: boolean;
  readonly loop?: readonly [from: number, to: number] | null;
  /** The names of rules, a mod's included, or `density` for a soup. */
  readonly sliders?: readonly string[];
  readonly plot?: boolean;
  /** Whether there is a New seeds button. */
  readonly seeds?: boolean;
}

export interface Embed extends Presentation {
  /** The fragment without those words. */
  readonly link: string;
}

export function writeEmbed({ link, autoplay, loop, sliders, plot, seeds }: Embed): string {
  return [
    link,
    'embed',
    autoplay && 'autoplay',
    loop && `loop=${loop.join('-')}`,
    sliders?.length && `sliders=${sliders.join(',')}`,
    plot && 'plot',
    seeds && 'seeds',
  ]
    .filter(Boolean)
    .join(';');
}

/** `null` if the fragment asks for the whole game. In a frame, any link asks for the player. */
export function readEmbed(fragment: string, isInFrame: boolean): Embed | null {
  const [link, ...words] = fragment.replace(/%(3B|3D|2C)/gi, decodeURIComponent).split(';');
  if (!words.includes('embed') && !(isInFrame && /^#run\b/i.test(link))) return null;
  const find = (form: RegExp): string[] | undefined =>
    words
      .map((word) => form.exec(word))
      .find(Boolean)
      ?.slice(1);
  const [from, to] = find(/^loop=(\d+)-(\d+)$/)?.map(Number) ?? [];
  return {
    link,
    autoplay: words.includes('autoplay'),
    loop: isLoop([from, to]) ? [from, to] : null,
    sliders: find(/^sliders=(.+)/)?.[0].split(',') ?? [],
    plot: words.includes('plot'),
    seeds: words.includes('seeds'),
  };
}

export function isLoop([from, to]: readonly number[]): boolean {
  return Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from < to && to <= LIMITS.steps;
}
