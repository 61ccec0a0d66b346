import { Hand } from 'lucide';
import type { ListedTool } from '../tool.ts';
import { CURE, DRAW, ERASE, INFECT, LINE } from './brush.ts';
import { INSPECT } from './inspect.ts';
import { SAIL } from './sail.ts';
import { SELECT } from './select.ts';
import { STAMP } from './stamp.ts';

export const PAN: ListedTool = {
  label: 'Pan',
  icon: Hand,
  key: 'H',
  hint: 'Drag to move the view',
  preview: () => [],
  cursor: () => 'grab',
};

/** In the toolbar's order. Each gets its button, its key and its line in the guide from here. */
export const TOOLS: readonly ListedTool[] = [
  DRAW,
  SAIL,
  INSPECT,
  ERASE,
  LINE,
  INFECT,
  CURE,
  SELECT,
  STAMP,
  PAN,
];
