import '../styles/pad-setup.css';
import { createPadSurvey, SKIP_AFTER_MS, SURVEY_STEPS } from '../../input/pad-survey.ts';
import { element, svgElement, whenChanged } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import { PAD_SETUP_TEXT } from '../text/pad-setup.ts';
import type { UiContext } from '../ui-context.ts';
import { button, panel } from '../widgets.ts';

const OUTLINE =
  'M42 26h116q24 2 32 40l8 42q0 18-16 18-12-2-34-26H52q-22 24-34 26-16 0-16-18l8-42q8-38 32-40z';
const LEFT_STICK = [72, 82, 11];
const RIGHT_STICK = [128, 82, 11];
/** The centre and radius of each control on the drawing. */
const SPOTS: Record<(typeof SURVEY_STEPS)[number], readonly number[]> = {
  moveRight: LEFT_STICK,
  moveDown: LEFT_STICK,
  lookRight: RIGHT_STICK,
  lookDown: RIGHT_STICK,
  south: [158, 68, 6],
  east: [170, 56, 6],
  west: [146, 56, 6],
  north: [158, 44, 6],
  leftBumper: [58, 18, 6],
  rightBumper: [142, 18, 6],
  leftTrigger: [40, 12, 9],
  rightTrigger: [160, 12, 9],
  select: [88, 50, 4],
  start: [112, 50, 4],
  leftStick: LEFT_STICK,
  rightStick: RIGHT_STICK,
  up: [42, 45, 5],
  down: [42, 67, 5],
  left: [31, 56, 5],
  right: [53, 56, 5],
};

/** Asks for each control of a pad in turn, and keeps the answers under the pad's name. */
export function createPadSetupScreen(ui: UiContext): Screen {
  const survey = createPadSurvey();
  const spots = new Map(
    Object.values(SPOTS).map((spot) => [
      spot,
      svgElement('circle', { cx: spot[0], cy: spot[1], r: spot[2] }),
    ]),
  );
  const drawing = svgElement('svg', { class: 'pad-drawing', viewBox: '0 0 200 130', 'aria-hidden': true }, [
    svgElement('path', { d: OUTLINE }),
    ...spots.values(),
  ]);
  const request = element('strong', '', [PAD_SETUP_TEXT.noPad], { role: 'status' });
  const progress = element('small');
  const skip = button('button', [PAD_SETUP_TEXT.skip], survey.skip);

  const showStep = whenChanged((step: number) => {
    const wanted = SURVEY_STEPS[step];
    request.textContent = PAD_SETUP_TEXT.steps[wanted];
    progress.textContent = PAD_SETUP_TEXT.progress(step + 1, SURVEY_STEPS.length, SKIP_AFTER_MS / 1000);
    for (const [spot, circle] of spots) circle.classList.toggle('wanted', spot === SPOTS[wanted]);
  });

  function finish(padName: string): void {
    const layout = survey.layout();
    const learntPads = { ...ui.settings.current.learntPads, ...(layout && { [padName]: layout }) };
    if (layout) ui.settings.change({ learntPads, padLayout: 'auto' });
    ui.screens.close();
  }

  return {
    name: 'pad-setup',
    element: panel(ui, TEXT.settings.padSetup, 'form pad-setup', [
      element('div', 'scrolls', [drawing, request, progress, skip]),
    ]),
    dismissible: true,
    enter() {
      ui.actions.borrowPad((pad, now) => {
        survey.read(pad, now);
        if (survey.step < SURVEY_STEPS.length) showStep(survey.step);
        else finish(pad.id);
      });
      return skip;
    },
    leave: () => ui.actions.borrowPad(null),
  };
}
