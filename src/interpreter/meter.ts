/**
 * Makes a WebAssembly program count its work, and trap when its fuel runs out. QuickJS can be interrupted only between
 * instructions, so one call of a built-in could otherwise run for hours, and no clock stops at the same place twice.
 */

/** The fuel is a 32-bit number here, in the first kilobyte of memory, which C leaves unused. */
export const FUEL_ADDRESS = 8;

const SECTION = { globals: 6, code: 10 };
const OP = {
  unreachable: 0x00,
  loop: 0x03,
  if: 0x04,
  brTable: 0x0e,
  end: 0x0b,
  globalGet: 0x23,
  globalSet: 0x24,
  load: 0x28,
  store: 0x36,
  const: 0x41,
  floatConst: 0x43,
  doubleConst: 0x44,
  isLess: 0x48,
  subtract: 0x6b,
  shiftRight: 0x76,
  prefix: 0xfc,
};
const [COPY, FILL] = [10, 11];
const [NO_RESULT, INT32, MUTABLE, ALIGNED] = [0x40, 0x7f, 1, 2];
/** Copying or filling 2⁴ bytes costs as much as one turn of a loop. */
const BYTES_SHIFT = 4;

/** Ranges of opcodes, with how many whole numbers follow each. */
const OPERANDS = [
  [0x02, 0x04, 1],
  [0x0c, 0x0d, 1],
  [0x10, 0x10, 1],
  [0x11, 0x11, 2],
  [0x20, 0x26, 1],
  [0x28, 0x3e, 2],
  [0x3f, 0x42, 1],
].reduce((counts, [first, last, count]) => counts.fill(count, first, last + 1), new Uint8Array(256));

class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  number(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  /** Bytes that follow their own length. */
  part(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

export function metered(program: Uint8Array): Uint8Array<ArrayBuffer> {
  const reader = new Reader(program);
  const parts: ArrayLike<number>[] = [program.subarray(0, (reader.at = 8))];
  let spareGlobal = 0;
  while (!reader.isDone) {
    const id = reader.number();
    const section = new Reader(reader.part());
    let content: ArrayLike<number>[] = [section.bytes];
    if (id === SECTION.globals) {
      spareGlobal = section.number();
      const added = [INT32, MUTABLE, OP.const, 0, OP.end];
      content = [encoded(spareGlobal + 1), section.bytes.subarray(section.at), added];
    } else if (id === SECTION.code) {
      const charges = chargesWith(spareGlobal);
      content = [encoded(section.number())];
      while (!section.isDone) content.push(sized(meteredFunction(section.part(), charges)));
    }
    parts.push([id], sized(content));
  }
  return joined(parts);
}

/** The code for each turn of a loop, and for before a copy or a fill, whose length is on top of the stack. */
function chargesWith(spareGlobal: number): [forTurn: Uint8Array, forBytes: Uint8Array] {
  const length = [OP.globalGet, spareGlobal];
  const forBytes = [
    [OP.globalSet, spareGlobal],
    spend([...length, OP.const, BYTES_SHIFT, OP.shiftRight]),
    length,
  ];
  return [joined([spend([OP.const, 1])]), joined(forBytes)];
}

function meteredFunction(body: Uint8Array, [forTurn, forBytes]: Uint8Array[]): ArrayLike<number>[] {
  const reader = new Reader(body);
  const skip = (numbers: number): void => {
    while (numbers-- > 0) reader.number();
  };
  const parts: ArrayLike<number>[] = [];
  let copied = 0;
  const insert = (at: number, code: Uint8Array): number =>
    parts.push(body.subarray(copied, (copied = at)), code);

  skip(2 * reader.number());
  while (!reader.isDone) {
    const start = reader.at;
    const op = body[reader.at++];
    skip(OPERANDS[op]);
    if (op === OP.loop) insert(reader.at, forTurn);
    else if (op === OP.brTable) skip(reader.number() + 1);
    else if (op === OP.floatConst) reader.at += 4;
    else if (op === OP.doubleConst) reader.at += 8;
    else if (op === OP.prefix) {
      const kind = reader.number();
      if (kind === COPY || kind === FILL) insert(start, forBytes);
      skip(kind === COPY ? 2 : kind === FILL ? 1 : 0);
    }
  }
  return [...parts, body.subarray(copied)];
}

function spend(amount: number[]): number[] {
  const fuel = [OP.const, 0, OP.load, ALIGNED, FUEL_ADDRESS];
  return [
    [OP.const, 0, ...fuel, ...amount, OP.subtract, OP.store, ALIGNED, FUEL_ADDRESS],
    [...fuel, OP.const, 0, OP.isLess, OP.if, NO_RESULT, OP.unreachable, OP.end],
  ].flat();
}

function sized(parts: ArrayLike<number>[]): Uint8Array {
  const content = joined(parts);
  return joined([encoded(content.length), content]);
}

function joined(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

function encoded(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...encoded(value >>> 7)];
}
