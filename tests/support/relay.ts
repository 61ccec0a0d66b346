const block = (left: number) => [0, 1, 2, 3].map((at) => [left + (at % 2), 10 + (at >> 1)]);
const tub = (left: number) => [
  [left, 10],
  [left + 1, 9],
  [left + 1, 11],
  [left + 2, 10],
];

/**
 * A block falls ill by crowding in Step 1 and sails east. It picks up a tub in Step 7 and another in Step 14, and
 * they cross the seam. No tub is crowded, so left alone it would never fall ill.
 */
export const RELAY = {
  size: 48,
  rules: { life: 'B/S23', duration: 40, break: 2, interval: 0 },
  organisms: [...block(20), ...tub(28), ...tub(38)].map(([x, y]) => ({ x, y, heading: 3 })),
};
