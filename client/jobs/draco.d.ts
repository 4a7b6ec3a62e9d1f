// The decoder alone. The package's own entry also loads the encoder.
declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  import type { DecoderModule } from 'draco3dgltf';

  export default function createDecoder(options: { wasmBinary: ArrayBuffer }): Promise<DecoderModule>;
}
