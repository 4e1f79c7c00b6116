// What Play, Solve and Explore share: a form with presets, and work that can fail or be cancelled.
import { element } from "./dom";
import { fillForm, writeLink } from "./link";
import type { Subject } from "./protocol";
import { Cancelled, Solver } from "./solver";

export abstract class View {
  readonly form: HTMLFormElement;
  protected readonly solver = new Solver();
  private readonly error: HTMLElement;
  private readonly busy: HTMLElement;
  private task = 0;
  private started = false;

  constructor(readonly name: string) {
    this.form = element(`${name}-form`, HTMLFormElement);
    this.error = element(`${name}-error`, HTMLElement);
    this.busy = element(`${name}-busy`, HTMLElement);
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.restart();
    };
    this.form.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      if (!(event.target instanceof HTMLTextAreaElement)) return;
      event.preventDefault();
      this.restart();
    };
    this.form.onchange = ({ target }) => {
      if (target instanceof Element && target.matches("[data-restarts]")) this.restart();
    };
    element(`${name}-cancel`, HTMLButtonElement).onclick = () => {
      this.solver.cancel(new Error("Cancelled."));
    };
    for (const preset of this.form.querySelectorAll<HTMLElement>("[data-preset]")) {
      preset.onclick = () => {
        const fields = new URLSearchParams(preset.dataset.preset);
        for (const kept of ["first", "level", "why"]) fields.set(kept, this.field(kept));
        this.open(fields);
      };
    }
  }

  /** Without fields, it goes on as it was. */
  open(fields?: URLSearchParams): void {
    if (fields) fillForm(this.form, fields);
    if (fields ?? !this.started) this.restart();
    this.share();
  }

  protected abstract start(): Promise<void>;

  protected share(): void {
    writeLink(this.form);
  }

  protected field(name: string): string {
    const value = new FormData(this.form).get(name);
    return typeof value === "string" ? value : "";
  }

  protected subject(): Subject {
    return { text: this.field("text"), misere: this.field("misere") !== "" };
  }

  /** Drops any work that is under way, and shows a failure in place. */
  protected run(work: () => Promise<void>): void {
    const task = ++this.task;
    this.solver.cancel();
    this.error.textContent = "";
    this.busy.hidden = false;
    void work()
      .catch((fault: unknown) => {
        if (fault instanceof Error && !(fault instanceof Cancelled)) {
          this.error.textContent = fault.message;
        }
      })
      .finally(() => {
        if (task === this.task) this.busy.hidden = true;
      });
  }

  /** Long enough to follow a move. Other work may take over meanwhile. */
  protected async pause(): Promise<void> {
    const task = this.task;
    this.busy.hidden = true;
    await new Promise((resolve) => setTimeout(resolve, 600));
    if (task !== this.task) throw new Cancelled();
    this.busy.hidden = false;
  }

  private restart(): void {
    this.started = true;
    this.run(() => this.start());
    this.share();
  }
}
