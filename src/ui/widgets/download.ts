const TYPES: Partial<Record<string, string>> = {
  csv: 'text/csv',
  gif: 'image/gif',
  json: 'application/json',
  png: 'image/png',
  svg: 'image/svg+xml',
  ts: 'text/plain',
};

/** Hands the player a file, whose type goes by the ending of its name. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: TYPES[name.split('.').at(-1)!] }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks the player for a file. There is no filter by ending, since the content decides what it is. */
export function chooseFile(use: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  input.addEventListener('change', () => input.files?.[0] && use(input.files[0]));
  for (const type of ['change', 'cancel']) input.addEventListener(type, () => input.remove());
  // Safari on iOS can collect an input that is not in the page while its picker is open.
  document.body.append(input);
  input.click();
}
