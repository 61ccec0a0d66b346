/** A link is `#run=VERSION.PAYLOAD.CHECKSUM`: a document without its state, deflated, in URL-safe base64. */
import { fromUint8Array, toUint8Array } from 'js-base64';
import { deflateRaw } from 'pako';
import type { AnyMod } from '../../systems/index.ts';
import { inflateWithinLimit, megabytes } from './bytes.ts';
import { checksumOf } from './checksum.ts';
import {
  documentData,
  FORMAT_VERSION,
  parseDocument,
  refuseNewerVersion,
  type RunDocument,
} from './document.ts';
import { InputError } from './input-error.ts';
import { readJson } from './json.ts';
import { LIMITS } from './limits.ts';
import { packPoints, unpackPoints } from './link-points.ts';
import type { Recording } from './recording.ts';
import { unwrap } from './unwrap.ts';
import type { StoredView } from './view.ts';

/**
 * Text that deflate may refer back to, by distance from its end. Links depend on it, so never change a character:
 * a new format version may only add to the front, as version 2 added the words of descriptions.
 */
const DICTIONARY = new TextEncoder().encode(
  "Conway's soup with the fever, which starts an outbreak in the field. Compasses turn, and healthy organisms " +
    'sail until they meet and part. Two small bodies that travel together, sites north-east and south-west every ' +
    ' Steps, under the default rules.","size":","description":"A block and a boat that "B8/S234","threshold":2,' +
    '"heading":0,"sense":-1,"turn":0,"infection":0,"break":1},{"x":,"sense":1,"turn":0,"infection":4,"break":0},{"x":' +
    '"puzzle":{"description":"{"wipe":[{"place":[{"set":{"paint":[{"erase":[{"edges":"bounded"},{"clear":true},' +
    '{"rules":{"threshold":null}},{"brush":{"tool":"erase","tool":"set","traits":{"heading":' +
    '{"brush":{"tool":"paint","sites":{"~":[0,1,0,-1,1,0,-1,0,1,1]}}},"organisms":[{"x":60,"y":60,"heading":1,' +
    '"sense":-1,"turn":0,"infection":0,"break":0},{"x":61,"y":61,"heading":3,"sense":1,"turn":0,"infection":0,' +
    '"break":0}],"fleet":{"worldSeed":1,"spacing":30},"cells":{"~":[{"name":"","size":80,"size":160,"size":120,' +
    '"edges":"torus","rules":{"life":"B3/S23","threshold":3,"duration":6,"break":2,"interval":8},' +
    '"compassSeed":1,"soup":{"worldSeed":1,"density":0.25},"script":[{"step":1}],"generation":"heading""body"' +
    '"camera":{"x":60,"y":60,"span":"max""script":[],"view":{"colors":"state","simplified":false,' +
    '"follow":false,"camera":null,"speed":6,"selection":[60,60]}}',
);

/** In an address, or at the start of a fragment that has lost its `#`. */
const MARKER = /(?:#|%23|^[<("']?)run(?:=|%3D)/i;
/** A pattern file may mention a link in its comments or after its cells, and is still a pattern. */
const COMMENT = /^(?:!|#(?!run))/i;
const RLE = /x=\d+,y=|[bo]\d*\$/;
/** What mail and chat leave where they break a long line. */
const BREAKS = /[\s\\\p{Cf}]|%20|%0A|%0D/giu;
const DAMAGED = 'This link is damaged: part of it was changed or lost. Ask for it again, or for a save file.';
const CUT_SHORT = 'This link was cut short. Copy the whole of it, or ask for a save file.';

/** The fragment, with its `#`; `null` if the run is too large for a link. */
export function writeLink(recording: Recording, view?: StoredView, puzzle?: unknown): string | null {
  const data = documentData({ recording, view, puzzle });
  const bytes = new TextEncoder().encode(JSON.stringify(packPoints(data)));
  if (bytes.length > LIMITS.linkInflatedBytes) return null;
  const payload = fromUint8Array(deflateRaw(bytes, { dictionary: DICTIONARY }), true);
  const link = `#run=${FORMAT_VERSION}.${payload}.${checksumOf(payload)}`;
  return link.length <= LIMITS.linkCharacters ? link : null;
}

export function isLink(text: string): boolean {
  return afterMarker(text) !== null;
}

export function readLink(text: string, ownMods?: readonly AnyMod[]): RunDocument {
  const written = afterMarker(text);
  if (written === null) throw new InputError('This is not a link to a run: it has no "#run=".');
  // Whatever follows the checksum, such as a full stop, is not part of the link.
  const [, version, payload, checksum] = /^(\d*)\.?([\w-]*)(?:\.([\da-f]{8}))?/.exec(written) ?? ['', '', ''];
  refuseNewerVersion(Number(version), 'link');
  if (payload.length > LIMITS.linkCharacters)
    throw new InputError(
      `This link is past the limit of ${LIMITS.linkCharacters.toLocaleString('en-US')} characters.`,
    );
  if (!checksum) throw new InputError(/\.[\da-f]{8}/.test(written) ? DAMAGED : CUT_SHORT);
  if (Number(version) < 1 || checksum !== checksumOf(payload) || payload.length % 4 === 1)
    throw new InputError(DAMAGED);
  const bytes = inflateWithinLimit(toUint8Array(payload), DAMAGED, DICTIONARY);
  if (bytes.length > LIMITS.linkInflatedBytes)
    throw new InputError(`This link inflates past the limit of ${megabytes(LIMITS.linkInflatedBytes)}.`);
  return parseDocument(unpackPoints(readJson(new TextDecoder().decode(bytes))), ownMods);
}

function afterMarker(text: string): string | null {
  const lines = unwrap(text.trimStart().slice(0, 3 * LIMITS.linkCharacters));
  const joined = lines.map((line) => (COMMENT.test(line.text) ? '' : line.text.replace(BREAKS, ''))).join('');
  const marker = MARKER.exec(joined);
  if (!marker || RLE.test(joined.slice(0, marker.index))) return null;
  return joined.slice(marker.index + marker[0].length);
}
