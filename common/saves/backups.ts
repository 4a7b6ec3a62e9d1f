import * as v from 'valibot';
import { HistorySchema } from './history.ts';

/** A file of the site that gives the port of the owner's backups. A static copy of it holds `null`. */
export const BACKUP_PORT_FILE = 'backups.json';
export const BACKUP_ID = /^[\da-z]{4,32}$/;

export const BackupListSchema = v.array(
  v.object({
    id: v.string(),
    name: v.string(),
    savedAt: v.number(),
    tick: v.number(),
    history: HistorySchema,
  }),
);
export type BackupSummary = v.InferOutput<typeof BackupListSchema>[number];
