// The two halves of three's ColladaLoader, which its types leave out.

declare module 'three/addons/loaders/collada/ColladaParser.js' {
  export class ColladaParser {
    parse(text: string): { library: unknown; collada: unknown; asset: { unit: number; upAxis: string } };
  }
}

declare module 'three/addons/loaders/collada/ColladaComposer.js' {
  import type { AnimationClip, Group, Loader } from 'three';

  export class ColladaComposer {
    constructor(library: unknown, collada: unknown, textureLoader: Loader, tgaLoader: Loader);
    compose(): { scene: Group; animations: AnimationClip[] };
  }
}
