// The types of <grappe-lab>. Importing the module defines the element.

export interface Progress {
  /** The mean score on what is set, out of 100. */
  score: number;
  /** Whether all of it has been tried. */
  complete: boolean;
  /** The attributes that lead back to where the student is, as a link writes them. */
  place: string;
  /** What `recall` takes. */
  state: string;
}

export interface GrappeLab extends HTMLElement {
  step: number;
  readonly stepCount: number;
  /** Resolves once the current settings are computed and drawn, or refused. */
  readonly ready: Promise<void>;
  next(): void;
  back(): void;
  play(): void;
  pause(): void;
  /** Acts as if a key had been pressed in the lab, and says whether it had any use for it. */
  press(key: string): boolean;
  /** Takes in the `state` of an earlier `grappe-progress` event. */
  recall(state: string): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "grappe-lab": GrappeLab;
  }
  interface GlobalEventHandlersEventMap {
    "grappe-step": CustomEvent<{ step: number; stepCount: number }>;
    "grappe-error": CustomEvent<{ code: string; message: string }>;
    "grappe-progress": CustomEvent<Progress>;
  }
}
