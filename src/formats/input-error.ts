/** A refusal of outside input. Its message is one line, written for the person who brought the input. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** How the refusal of a file that was brought by mistake begins. */
export const NOT_OURS = 'This is neither a save nor a pattern';
