/** A mod that fails with whatever is likeliest to differ between machines: how deep it may go, and its arithmetic. */
export const PROBE = {
  name: 'probe',
  systems: [{ name: 'probe', after: 'tick' as const }],
  source: `export default { name: 'probe', systems: [{ name: 'probe', after: 'tick', run() {
    const depthOf = (descend) => {
      let depth = 0;
      const deeper = () => (depth++, descend(deeper));
      try { deeper(); } catch {}
      return depth;
    };
    const ways = [(next) => next(), (next) => [1].map(next), (next) => JSON.stringify({ toJSON: next })];
    throw new Error([...ways.map(depthOf), Math.sin(1e22), Math.pow(1.1, 99.5), Math.exp(0.7)].join(' '));
  } }] };`,
};

export const PROBE_RESULT =
  'at line 9: 281 155 132 -0.8522008497671888 13139.298322916808 2.0137527074704766';
