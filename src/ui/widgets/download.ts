/** Hands the player a file. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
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
