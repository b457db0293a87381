/** The recorder's files that are not JavaScript, such as Python's modules and C's headers, by name. The build fills it in. */
declare const recorderSources: Record<string, string>;

/** From web/diagnoser. It takes an order as a string, or a recorder's response as bytes. */
declare function nqueensDiagnose(message: unknown, answer: (bytes: Uint8Array) => void): void;
