import { MAX_SOURCE_LENGTH, SHOWING_KINDS, type Showing } from '#common/space/surface.ts';
import { keptSize } from '#common/space/kept.ts';
import { element } from '../ui/dom.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { createCycler, settingRow } from '../ui/screens/setting-rows.ts';
import { confirmOnEnter, createTextField } from '../ui/text-field.ts';
import { SURFACE_TEXT as WORDS } from '../ui/text/surfaces.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { button, closing, filePicker, panel } from '../ui/widgets.ts';
import { guessKind } from './bring-in.ts';
import { createFrame } from './page-frame.ts';

export interface SurfaceOffer {
  readonly title: string;
  readonly showing: Showing | null;
  /** Where it comes from, if that is an address. */
  readonly origin: { readonly url: URL; readonly isAllowed: boolean; allow(): void } | null;
  /** Null if it belongs to the space. */
  readonly change: {
    toWords(words: string, kind: Showing['kind']): void;
    toFile(file: File): void;
    clear(): void;
  } | null;
}

function viewing(ui: UiContext, { showing, origin, change }: SurfaceOffer): HTMLElement[] {
  if (!showing) return [];
  if (origin?.isAllowed === false) {
    const allow = button('button', [WORDS.allow], closing(ui, origin.allow));
    return [element('p', '', [WORDS.consent(showing.kind, origin.url.origin)]), allow];
  }
  if (origin && showing.kind === 'page') return [createFrame(origin.url, 'page-in-screen')];
  return change
    ? []
    : [element('p', '', [showing.kind === 'text' ? showing.source : WORDS.kinds[showing.kind]])];
}

function changing(
  ui: UiContext,
  { showing }: SurfaceOffer,
  change: NonNullable<SurfaceOffer['change']>,
): HTMLElement[] {
  const field = createTextField(ui, WORDS.field, MAX_SOURCE_LENGTH);
  let kind: Showing['kind'] = 'text';
  const cycler = createCycler(WORDS.kind, SHOWING_KINDS, (name) => WORDS.kinds[name], choose);
  function choose(chosen: Showing['kind']): void {
    kind = chosen;
    cycler.show(kind);
  }
  const confirm = button(
    'button primary',
    [WORDS.show],
    closing(ui, () => change.toWords(field.value, kind)),
  );
  const isTyped = showing !== null && keptSize(showing.source) === null;
  field.value = isTyped ? showing.source : '';
  choose(isTyped ? showing.kind : 'text');
  field.addEventListener('input', () => choose(guessKind(field.value.trim())));
  confirmOnEnter(field, confirm);
  return [
    element('p', '', [WORDS.lead]),
    settingRow(WORDS.field, [field]),
    cycler.row,
    element('div', 'button-row', [
      button('button', [WORDS.clear], closing(ui, change.clear)),
      ...filePicker(
        WORDS.file,
        closing(ui, ([file]: File[]) => change.toFile(file)),
      ),
      confirm,
    ]),
  ];
}

export function createSurfaceScreen(ui: UiContext, offer: SurfaceOffer): Screen {
  const body = element('div', 'scrolls', [
    ...viewing(ui, offer),
    ...(offer.change ? changing(ui, offer, offer.change) : []),
  ]);
  return {
    name: 'surface',
    element: panel(ui, offer.title, body.querySelector('iframe') ? 'form with-page' : 'form', [body]),
    dismissible: true,
    enter: () =>
      ui.actions.device === 'keyboard' ? (body.querySelector<HTMLElement>('.field') ?? undefined) : undefined,
  };
}
