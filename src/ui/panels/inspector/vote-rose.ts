import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { InspectedBody } from '../../../session/inspection.ts';
import { HEADING_LETTERS } from '../../../text/names.ts';
import { voteSum } from '../../../text/verdict.ts';

const RADIUS = 40;
const LABEL_RADIUS = 55;
const SHORTEST_ARROW = 14;
const COUNTS = new Intl.NumberFormat('en-US', { notation: 'compact' });

/** Eight petals for the counts, the sum as an arrow, and the chosen direction marked on the rim. A mod may choose against the sum. */
export function voteRose({ votes, direction, outcome, size }: InspectedBody): TemplateResult {
  const most = Math.max(...votes);
  const { east, south } = voteSum(votes);
  const arrow = SHORTEST_ARROW + (RADIUS - SHORTEST_ARROW) * (Math.hypot(east, south) / size);
  return html`<svg
    class="rose"
    viewBox="-68 -68 136 136"
    role="img"
    aria-label="Vote rose. The votes are listed below."
  >
    <circle class="rim" r=${RADIUS} />
    ${votes.map((count, heading) => petal(count, count / most, heading, heading === direction))}
    ${
      direction === null
        ? nothing
        : svg`<circle class="chosen-arc ${outcome}" r=${RADIUS} pathLength="360" transform="rotate(${degreesOf(direction) - 22.5})" />`
    }
    ${
      east === 0 && south === 0
        ? svg`<circle class="sum" r="4" />`
        : svg`<path class="sum" transform="rotate(${(Math.atan2(south, east) * 180) / Math.PI})"
          d="M0 -1.4H${arrow - 8}V-5L${arrow} 0L${arrow - 8} 5V1.4H0Z" />`
    }
  </svg>`;
}

function petal(count: number, share: number, heading: number, chosen: boolean): TemplateResult {
  const length = share * (RADIUS - 3);
  const angle = (degreesOf(heading) * Math.PI) / 180;
  return svg`
    <path class="petal" transform="rotate(${degreesOf(heading)})"
      d="M0 0C${length * 0.7} ${-length * 0.33} ${length} ${-length * 0.2} ${length} 0S${length * 0.7} ${length * 0.33} 0 0Z" />
    <g class=${chosen ? 'chosen' : count > 0 ? 'voted' : ''}
      transform="translate(${Math.cos(angle) * LABEL_RADIUS} ${Math.sin(angle) * LABEL_RADIUS})">
      <text y=${count > 0 ? -5 : 0}>${HEADING_LETTERS[heading]}</text>
      <text y="6">${count > 0 ? COUNTS.format(count) : ''}</text>
    </g>`;
}

/** Clockwise from east, as SVG turns. */
function degreesOf(heading: number): number {
  return (heading - 3) * 45;
}
