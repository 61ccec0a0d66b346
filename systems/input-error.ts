const LONGEST_END = 400;

/** A refusal of outside input. Its message is one line, written for the person who brought the input. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** However much of the input a message quotes, it keeps only its beginning and its end, which has the cause. */
  constructor(message = '', options?: ErrorOptions) {
    const isLong = message.length > 2 * LONGEST_END;
    super(isLong ? `${message.slice(0, LONGEST_END)}…${message.slice(-LONGEST_END)}` : message, options);
  }
}
