/** Where `space preview` serves an author's folder, and announces changes to it. */
export const PREVIEW_FOLDER = 'fernwild-preview';
export const PREVIEW_CHANGES = 'fernwild-changes';
