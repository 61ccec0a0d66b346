/** Is told how much of a job is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Counts work done, and speaks up once for each hundredth. */
export function progress(total: number, onProgress: OnProgress): (work: number) => void {
  let done = 0;
  const percent = (): number => Math.floor((100 * done) / total);
  return (work) => {
    const before = percent();
    done += work;
    if (percent() > before) onProgress(done / total);
  };
}
