import { Color, type IUniform, Vector2, Vector3 } from 'three';

/**
 * Uniforms as shaders get them. Three compares and sends each one again for every material that it draws, so
 * all the numbers and vectors travel as one array, and macros give their names back.
 */
export interface PackedUniforms {
  /** The array, and whatever could not go into it. */
  readonly uniforms: Record<string, IUniform>;
  /** GLSL that declares all that is in the array. */
  readonly declarations: string;
  /** Copies the present values into the array. */
  pack(): void;
}

type Packable = number | Vector2 | Vector3 | Color;

function swizzleOf(value: unknown): string | null {
  if (typeof value === 'number') return 'w';
  if (value instanceof Vector2) return 'xy';
  return value instanceof Vector3 || value instanceof Color ? 'xyz' : null;
}

export function packUniforms(all: Record<string, IUniform>): PackedUniforms {
  const uniforms: Record<string, IUniform> = {};
  const packed: { uniform: IUniform<Packable>; start: number }[] = [];
  const macros: string[] = [];
  // A number rides in the fourth place of a vector's row.
  const rows = { numbers: 0, vectors: 0 };
  for (const [name, uniform] of Object.entries(all)) {
    const swizzle = swizzleOf(uniform.value);
    if (swizzle === null) {
      uniforms[name] = uniform;
      continue;
    }
    const row = swizzle === 'w' ? rows.numbers++ : rows.vectors++;
    macros.push(`#define ${name} uPacked[${row}].${swizzle}`);
    packed.push({ uniform: uniform as IUniform<Packable>, start: row * 4 });
  }
  const length = Math.max(rows.numbers, rows.vectors);
  const values = new Float32Array(length * 4);
  return {
    uniforms: { ...uniforms, uPacked: { value: values } },
    declarations: [`uniform highp vec4 uPacked[${length}];`, ...macros].join('\n'),
    pack() {
      for (const { uniform, start } of packed) {
        if (typeof uniform.value === 'number') values[start + 3] = uniform.value;
        else uniform.value.toArray(values, start);
      }
    },
  };
}
