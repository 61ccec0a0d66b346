import {
  Eraser,
  Hand,
  HeartPulse,
  Pencil,
  ScanSearch,
  Slash,
  SquareDashed,
  Stamp,
  Thermometer,
  type IconNode,
} from 'lucide';

export type ToolName = BrushTool | 'inspect' | 'select' | 'stamp' | 'pan';

export interface Tool {
  readonly label: string;
  readonly icon: IconNode;
  readonly key: string;
  readonly hint: string;
}

export const TOOLS: Readonly<Record<ToolName, Tool>> = {
  draw: { label: 'Draw', icon: Pencil, key: 'D', hint: 'Drag to paint or erase' },
  inspect: { label: 'Inspect', icon: ScanSearch, key: 'I', hint: 'Press an organism to ask why' },
  erase: { label: 'Erase', icon: Eraser, key: 'E', hint: 'Drag to remove organisms' },
  line: { label: 'Line', icon: Slash, key: 'L', hint: 'Drag to paint a straight line' },
  infect: { label: 'Infect', icon: Thermometer, key: 'F', hint: 'Brush on a fresh fever' },
  cure: { label: 'Cure', icon: HeartPulse, key: 'C', hint: 'Brush away fevers and breaks' },
  select: {
    label: 'Select',
    icon: SquareDashed,
    key: 'M',
    hint: 'Drag out a rectangle, then drag it to move it',
  },
  stamp: { label: 'Stamp', icon: Stamp, key: 'T', hint: 'Press to put an object down' },
  pan: { label: 'Pan', icon: Hand, key: 'H', hint: 'Zoom in, then drag the view' },
};

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

/** The tools that work through the brush. */
export type BrushTool = 'draw' | 'erase' | 'line' | 'infect' | 'cure';

export function usesBrush(tool: ToolName): tool is BrushTool {
  return tool === 'draw' || tool === 'erase' || tool === 'line' || tool === 'infect' || tool === 'cure';
}
