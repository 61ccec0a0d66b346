import type { Line } from '../unwrap.ts';
import { isComment, refuseLine } from './lines.ts';

/** What one header line gives. A header may be wrapped over several. */
export interface Header {
  width?: number;
  height?: number;
  rule?: string;
  /** Cells that follow on the same line, as when a paste has lost its line breaks. */
  body: string;
}

/** A header opens its line, unless it is so complete that words before it must be a title. */
const START = /^[xy]\s*=\s*-?\d|^rule\s*=|\bx ?= ?\d+, ?y ?= ?\d+, ?rule ?=/i;
const BODY_AFTER_RULE = /\s(?=\S*[$!]|[\dbo]*o(?:\s|$))/;

export function isHeader(line: Line): boolean {
  return !isComment(line) && START.test(line.text);
}

export function readHeader(line: Line): Header {
  const header: Header = { body: '' };
  let rest = line.text.slice(line.text.search(START));
  for (let field; (field = /^(?!rule)([a-z]+)\s*=\s*(-?\d+)[\s,;]*/i.exec(rest));) {
    const key = field[1].toLowerCase();
    if (key === 'x') header.width = Number(field[2]);
    if (key === 'y') header.height = Number(field[2]);
    rest = rest.slice(field[0].length);
  }

  const label = /^rules?\s*[=:]\s*/i.exec(rest);
  if (!label) return { ...header, body: rest };

  const [value] = rest.slice(label[0].length).split('#', 1);
  const bodyStart = value.search(BODY_AFTER_RULE);
  const rule = bodyStart < 0 ? value : value.slice(0, bodyStart).trimEnd();
  if (/[$!]/.test(rule) || (bodyStart >= 0 && /\d\s+\d+[b\d]*$/.test(rule))) {
    throw refuseLine(line, 'does not show where the rule ends. Put the cells on a line of their own');
  }
  header.rule = rule.replace(/,\s*[a-z]+\s*=.*|["']|[,;.]\s*$/gi, '').trim();
  return { ...header, body: value.slice(rule.length) };
}
