import { unusedName } from '#common/unused-name.ts';
import { importModel, modelAmong } from '../imports/maker.ts';
import { EDITOR_TEXT } from '../ui/text/editor.ts';
import type { Desk } from './desk.ts';

/** Imports a glTF file, has the world keep it, and puts it in the author's hand. */
export async function bringModel(desk: Desk, dropped: readonly File[]): Promise<void> {
  const { replica } = desk.parts;
  const source = modelAmong(dropped);
  desk.tell(EDITOR_TEXT.importing(source.fileName));
  const { spec, files } = await importModel(source, { isAlone: false, isKept: true });
  for (const [name, bytes] of files) await replica.upload(name, bytes);
  const { things, layout } = replica.known.edits;
  // The same file again replaces what it was before, wherever that stands.
  const [earlier = null] =
    [...things].find(([, { kind, entry }]) => kind === 'imports' && entry.name === spec.name) ?? [];
  const taken = earlier === null ? [...layout.imports, ...layout.props] : [];
  const name = unusedName(taken, spec.name, (number) => `${spec.name}-${number}`);
  desk.put({ kind: 'imports', entry: { ...spec, name } }, earlier);
  Object.assign(desk.palette, { tool: 'prop', picked: null }).chosen.prop = name;
  desk.tell(EDITOR_TEXT.imported(spec.title));
}
