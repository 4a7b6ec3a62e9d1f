import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const STOCK_SHADERS = /three\/src\/renderers\/shaders\/ShaderChunk\.js$/;
const OWN_SHADER = /\.glsl\?raw$/;
const COMMENT_OR_INDENT = /\/\/.*|^ +/gm;

/** Leaves out three's stock shaders, since the game draws with its own alone, and the comments in those. */
export function slimShaders(): Plugin {
  return {
    name: 'slim-shaders',
    enforce: 'pre',
    // Unlike three's one-file build, its sources can be left out, or go with only the chunk that uses them.
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
    load: {
      filter: { id: [STOCK_SHADERS, OWN_SHADER] },
      handler(id) {
        if (STOCK_SHADERS.test(id)) return 'export const ShaderChunk = {};';
        const source = readFileSync(id.replace('?raw', ''), 'utf8');
        return `export default ${JSON.stringify(source.replaceAll(COMMENT_OR_INDENT, ''))};`;
      },
    },
  };
}
