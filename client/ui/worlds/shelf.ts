// What the screens of saved worlds know and can do. Every action rejects with a message for the player.

export interface Card {
  readonly name: string;
  readonly day: number;
  readonly savedAt: number;
}

export interface WorldCard extends Card {
  readonly id: string;
  /** The address of a thumbnail. */
  readonly picture: string | null;
  readonly isShared: boolean;
  readonly isDeleted: boolean;
  /** Whether its latest play ran in this browser. */
  readonly isPlayedHere: boolean;
  /** The id of a version that went another way. */
  readonly rival: string | null;
  /** How long it has been played since it parted from that version. */
  readonly minutesApart: number;
}

export interface Arrival {
  readonly name: string;
  readonly isWhole: boolean;
  /** The name of the character that this browser's player has been given, if they had none there. */
  readonly inherited: string | null;
}

export interface EarlierSave extends Omit<Card, 'name'> {
  readonly kind: 'routine' | 'replaced' | 'damaged';
  restore(): Promise<void>;
}

export interface Backup extends Card {
  restore(): Promise<Arrival>;
}

export interface Stock {
  /** The one saved last first. */
  readonly worlds: readonly WorldCard[];
  /** Those on the server's disk that hold play which no world here does. */
  readonly backups: readonly Backup[];
  readonly safety: 'backed-up' | 'kept' | 'at-risk' | 'framed';
}

export interface Shelf {
  takeStock(): Promise<Stock>;
  /** False if the name is taken. */
  rename(id: string, name: string): Promise<boolean>;
  copy(id: string, name: string): Promise<string>;
  setDeleted(id: string, isDeleted: boolean): Promise<void>;
  erase(id: string): Promise<void>;
  exportFile(id: string): Promise<void>;
  importFile(file: Blob): Promise<Arrival>;
  earlierSaves(id: string): Promise<EarlierSave[]>;
  /** The player has chosen between two versions, and is not to be asked again. */
  settle(ids: readonly string[]): Promise<void>;
}
