import { html } from 'lit-html';
import { repeatedIn } from '../../../render/copies.ts';
import { drawLifePath } from '../../../render/life-path.ts';
import { afterRedraw, together, until } from '../../../signals.ts';
import type { OverlayLayer } from '../../stage/highlights.ts';
import { button, element } from '../../widgets/controls.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import type { App, StagePanel } from '../app.ts';
import { replayProgress } from '../questions.ts';
import { chapterList } from './chapter-list.ts';
import { FeverTrace } from './fever-trace.ts';
import { LifeStory, type Told } from './life-story.ts';
import { reveal } from '../../widgets/reveal.ts';
import './story.css';

export function createStoryPanel({ store, stage }: App): StagePanel {
  const panel = element('div', 'stack');
  const story = new LifeStory(store);
  const trace = new FeverTrace(store, panel);
  const now = (): number => store.frame?.generation ?? 0;

  const feverButton = ({ life, chapters }: Told): unknown => {
    const fever = chapters.findLast(({ cause, generation }) => cause && generation <= now());
    if (!fever?.cause) return null;
    const { cause, generation } = fever;
    // During play the story is a few Steps behind, so its last known condition stands in for the present one.
    const condition = life.conditions[now() - life.from] ?? (life.death ? 'healthy' : life.conditions.at(-1));
    const isOver = condition === 'healthy' || condition === 'break';
    return button({
      label: `Where did ${isOver ? 'its last' : 'this'} fever come from?`,
      run: () =>
        story.isCurrent && trace.follow({ cause, generation, sites: [life.path[generation - life.from]] }),
    });
  };
  const view = liveView(panel, () => {
    const [told, { frame, asked }] = [story.told.value, store];
    const resume = {
      label: told ? 'Work out the rest' : 'Work out its story',
      run: () => (story.isHalted.value = false),
    };
    const isLost = !told && frame?.picked?.whereabouts === null;
    return html`${trace.view() ?? (told && feverButton(told))}
    ${told && chapterList(story, told, now(), panel)}
    ${told && asked.playing ? null : replayProgress(story.asker, frame?.end ?? 0, () => story.halt())}
    ${story.isHalted.value ? button(resume) : null}
    ${isLost ? html`<p class="help">Go to a moment when it is alive to see its story.</p>` : null}`;
  });

  const layer = (): OverlayLayer => {
    const [told, generation] = [story.told.value, now()];
    return (
      trace.highlights() ??
      (told
        ? [
            (picture, zoom, area) =>
              repeatedIn(picture, zoom, area, drawLifePath(told.path, zoom, area, generation)),
          ]
        : [])
    );
  };
  const work = whileShown(() => together(story.start(), trace.start(), stage.lay(layer)));
  void until(() => story.told.value).then(() => afterRedraw(() => reveal(panel.parentElement)));
  return { view: () => view, work: () => work };
}
