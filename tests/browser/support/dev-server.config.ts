import { mergeConfig } from 'vite';
import config from '../../../vite.config.ts';

export default mergeConfig(config({ command: 'serve', mode: 'development' }), {
  // Outside node_modules, which several checkouts may share.
  cacheDir: '.cache/vite',
  // A reload in mid-test would lose the page's state, so watch nothing.
  server: { watch: null },
});
