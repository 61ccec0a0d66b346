import { COLORS } from '../palette.ts';
import { Raster } from '../raster.ts';
import { FONT_FAMILY, FONT_SIZE, INK, type Illustration } from './illustration.ts';
import { onLight, spritesOnLight } from './light.ts';

/** Lines and lettering need a browser's canvas. The field does not, and so has the same pixels everywhere. */
export function paintIllustration(illustration: Illustration): Raster {
  const { light, width, height, lines, labels, insets } = illustration;
  const paint = light ? onLight : (color: string): string => color;
  const ground = paint(COLORS.field);
  const whole = new Raster([0, 0, width, height], ground);
  if (lines.length + labels.length > 0) whole.data.set(linesAndLabels(illustration, paint));
  for (const { sprites, box, at } of insets) {
    const raster = new Raster(box, ground).drawSprites(light ? spritesOnLight(sprites) : sprites);
    whole.drawMotif({ raster }, at[0] - box[0], at[1] - box[1]);
  }
  return whole;
}

function linesAndLabels(illustration: Illustration, paint: (color: string) => string): Uint8ClampedArray {
  const pen = new OffscreenCanvas(illustration.width, illustration.height).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen) throw new Error('This browser gave no canvas for the lettering.');
  pen.fillStyle = paint(COLORS.field);
  pen.fillRect(0, 0, illustration.width, illustration.height);
  pen.lineJoin = 'round';
  for (const { points, color, width, dash } of illustration.lines) {
    Object.assign(pen, { strokeStyle: paint(color), lineWidth: width, lineCap: dash ? 'butt' : 'round' });
    pen.setLineDash(dash ?? []);
    pen.beginPath();
    for (const [x, y] of points) pen.lineTo(x, y);
    pen.stroke();
  }
  for (const { text, at, color = INK, align = 'start', bold, upright } of illustration.labels) {
    const font = `${bold ? 'bold ' : ''}${FONT_SIZE}px ${FONT_FAMILY}`;
    Object.assign(pen, { fillStyle: paint(color), textAlign: align, font });
    pen.setTransform(1, 0, 0, 1, ...at);
    if (upright) pen.rotate(-Math.PI / 2);
    pen.fillText(text, 0, 0);
  }
  return pen.getImageData(0, 0, illustration.width, illustration.height).data;
}
