import { readEmbed, type Embed } from '../../../formats/embed.ts';

/** The page's own address with a link's fragment in place of its own. */
export function addressOf(fragment: string): string {
  return new URL(fragment, location.href).href;
}

/** From disk or from a local server, where the page's address means nothing to anybody else. */
export function isOnThisComputer(): boolean {
  const isLoopback = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
  return isLoopback || location.protocol === 'file:';
}

export function linkInAddress(): string | null {
  // Without the "=" it is still a link, which the reader will say was cut short.
  return /^#run(?:=|%3D|$)/i.test(location.hash) ? location.href : null;
}

export function embedInAddress(): Embed | null {
  return readEmbed(location.hash, window.parent !== window);
}

export function forgetLinkInAddress(): void {
  if (linkInAddress() !== null) history.replaceState(null, '', location.href.split('#')[0]);
}
