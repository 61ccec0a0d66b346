import type { IllustrationOptions } from '../render/illustration/illustration.ts';
import { illustrateField, type FieldSubject } from '../render/illustration/of-field.ts';
import { illustratePlot, type PlotSubject } from '../render/illustration/of-plot.ts';
import { paintIllustration } from '../render/illustration/pixels.ts';
import { writeSvg } from '../render/illustration/svg.ts';
import { encodePng } from '../storage/png.ts';

export function makeIllustration(
  subject: FieldSubject | PlotSubject,
  options: IllustrationOptions,
  format: 'png' | 'svg',
): Blob {
  const illustration =
    'picture' in subject ? illustrateField(subject, options) : illustratePlot(subject, options);
  return format === 'svg'
    ? new Blob([writeSvg(illustration)], { type: 'image/svg+xml' })
    : new Blob([encodePng(paintIllustration(illustration))], { type: 'image/png' });
}
