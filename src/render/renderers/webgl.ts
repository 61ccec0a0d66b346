// Despite its name, this spares WebGL's shaders the need for `eval`, which a content policy may forbid.
import 'pixi.js/unsafe-eval';

export { WebGLRenderer as Renderer } from 'pixi.js';
