import { checkFileSize } from '../formats/bytes.ts';
import { writeLink } from '../formats/link.ts';
import { openBytes, openText, type Opened } from '../formats/open.ts';
import { writeSave } from '../formats/save.ts';
import { resume } from '../run/resume.ts';
import { makeClip } from './clip.ts';

async function openFile(file: Blob): Promise<Opened> {
  checkFileSize(file.size);
  return openBytes(new Uint8Array(await file.arrayBuffer()));
}

export const FILE_JOBS = { openFile, openText, resume, writeLink, writeSave, makeClip };

export type FileJobs = typeof FILE_JOBS;
