import { defineConfig } from 'vite';
import { shareWithWorkers } from './tools/cli/share-with-workers.ts';

export default defineConfig({
  // Relative addresses let the site run under any sub-path.
  base: './',
  // A missing file must be a 404, as it is in production.
  appType: 'mpa',
  // `fernwild build` bakes straight into the site, and `fernwild dev` serves what it bakes itself.
  publicDir: false,
  plugins: [shareWithWorkers()],
  // Found late, these would reload the page in the middle of play.
  optimizeDeps: { entries: ['index.html', 'client/**/*.worker.ts', 'worker/*.worker.ts'] },
  server: { watch: { ignored: ['**/.cache/**', '**/baked/**'] } },
  build: {
    target: 'es2022',
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      // Draco's decoder names node:fs, and asks for it only in Node.
      external: ['node:fs'],
      // Constants that become variables, and functions that move into their callers, slow every frame and tick.
      output: { topLevelVar: false, minify: { compress: false, mangle: true } },
    },
  },
});
