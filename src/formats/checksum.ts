import { crc32 } from '@exodus/bytes/crc.js';

/** The CRC-32 of a text in UTF-8, as eight hexadecimal digits. */
export function checksumOf(text: string): string {
  return crc32(new TextEncoder().encode(text)).toString(16).padStart(8, '0');
}
