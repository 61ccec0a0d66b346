/** A refusal of outside input. Its message is one line, written for the person who brought the input. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
