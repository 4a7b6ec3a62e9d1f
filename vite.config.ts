import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the site run under any sub-path.
  base: './',
  publicDir: 'baked',
  worker: { format: 'es' },
  build: { target: 'es2022', chunkSizeWarningLimit: 900 },
});
