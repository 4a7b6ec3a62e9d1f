import { proxy, releaseProxy, type Remote, wrap } from 'comlink';
import { messageOf } from '#common/errors.ts';
import { isGltf } from '#common/space/address.ts';
import { toName } from '#common/space/fields.ts';
import { IMPORT_LIMITS } from '#common/space/import.ts';
import type { Made, Maker, Order } from '../jobs/maker.worker.ts';
import { TROUBLES } from '../ui/text/troubles.ts';

const DEADLINE_SECONDS = 180;
const LONGEST_TITLE = 80;

/** Runs one job in a worker of its own, so that a file which hangs or exhausts it costs only that job. */
export async function withMaker<Result>(job: (maker: Remote<Maker>) => Promise<Result>): Promise<Result> {
  const worker = new Worker(new URL('../jobs/maker.worker.ts', import.meta.url), { type: 'module' });
  const maker = wrap<Maker>(worker);
  let deadline: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise((resolve, reject) => {
      deadline = setTimeout(
        () => reject(new Error(TROUBLES.tookTooLong(DEADLINE_SECONDS))),
        DEADLINE_SECONDS * 1000,
      );
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(new Error(event.message ?? TROUBLES.noReader));
      });
      job(maker).then(resolve, reject);
    });
  } finally {
    clearTimeout(deadline);
    maker[releaseProxy]();
    worker.terminate();
  }
}

/** Where a glTF file, and each file that it names, come from. */
export interface ModelSource {
  readonly fileName: string;
  read(): Promise<Uint8Array>;
  readBeside(reference: string): Promise<Uint8Array>;
}

/** Rejects with the file's name and the cause. */
export async function importModel(
  { fileName, read, readBeside }: ModelSource,
  order: Pick<Order, 'isAlone' | 'isKept'>,
): Promise<Made> {
  const title = fileName.replace(/\.\w+$/, '').slice(0, LONGEST_TITLE) || fileName;
  try {
    const file = await read();
    return await withMaker((maker) =>
      maker.importModel(file, { ...order, title, name: toName(title, 'model') }, proxy(readBeside)),
    );
  } catch (error) {
    throw new Error(`${fileName} cannot be opened. ${messageOf(error)}`, { cause: error });
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > IMPORT_LIMITS.bytes) throw new Error(TROUBLES.tooLarge(file.size, IMPORT_LIMITS.bytes));
  return new Uint8Array(await file.arrayBuffer());
}

/** The glTF file among some that were dropped together. The rest are its textures and buffers. */
export function modelAmong(files: readonly File[]): ModelSource {
  const model = files.find(({ name }) => isGltf(name));
  if (!model) throw new Error(`${files.at(0)?.name ?? 'That'} is not a .glb or .gltf file.`);
  return {
    fileName: model.name,
    read: () => bytesOf(model),
    async readBeside(reference) {
      const beside = files.find(({ name }) =>
        [name, encodeURIComponent(name)].includes(reference.split('/').at(-1) ?? ''),
      );
      if (!beside) throw new Error(TROUBLES.needsFile(reference));
      return bytesOf(beside);
    },
  };
}
