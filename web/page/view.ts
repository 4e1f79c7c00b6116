// What Play, Solve and Explore share: a form with presets, a link, and work that can fail or be
// cancelled.
import { button, element, make, onSend, reveal } from "./dom";
import { type Fields, fillForm, readForm, writeLink } from "./link";
import type { Asked, Commands, Reply, Result } from "./protocol";
import { Fault, Solver, Superseded } from "./solver";

export function faultText(fault: Error): HTMLElement {
  const [before, at, after] = fault instanceof Fault ? fault.place : [];
  const line = at ? [make("pre", {}, before ?? "", make("mark", {}, at), after ?? "")] : [];
  return make("div", { class: "error" }, fault.message, ...line);
}

export abstract class View {
  protected readonly form: HTMLFormElement;
  /** What the screen shows, and so what the link says. The form may hold half-typed text. */
  protected shown: Fields | undefined;
  private readonly solver = new Solver();
  private readonly alert: HTMLElement;
  private readonly busy: HTMLElement;
  private task = 0;
  /** The time that the user has granted, or 0 for the usual limit. */
  protected seconds = 0;

  constructor(readonly name: string) {
    this.form = element(`${name}-form`, HTMLFormElement);
    this.alert = element(`${name}-error`, HTMLElement);
    this.busy = element(`${name}-busy`, HTMLElement);
    onSend(this.form, () => this.send());
    this.form.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      if (!(event.target instanceof HTMLTextAreaElement)) return;
      event.preventDefault();
      this.send();
    };
    this.form.onchange = ({ target }) => {
      if (target instanceof Element && target.matches("[data-restarts]")) this.restart();
    };
    element(`${name}-cancel`, HTMLButtonElement).onclick = () => {
      this.solver.cancel(new Error("Cancelled."));
    };
    for (const preset of this.form.querySelectorAll<HTMLElement>("[data-preset]")) {
      preset.onclick = () => {
        this.choose(Object.fromEntries(new URLSearchParams(preset.dataset.preset)));
      };
    }
  }

  /** Shows what a link says. */
  follow(link: Fields): void {
    fillForm(this.form, link);
    this.begin(readForm(this.form), false, link);
  }

  /** Shows an example. The players' settings stay, and so does "Last move loses". */
  choose(example: Fields): void {
    const { first = "", level = "", why = "", misere = "" } = readForm(this.form);
    fillForm(this.form, { first, level, why, misere, ...example });
    this.send();
  }

  /** Goes on as it was. */
  resume(): void {
    if (this.shown) this.show(this.shown, true);
    else this.restart();
  }

  /** The user is done with the form. */
  protected send(): void {
    this.restart();
  }

  /** Shows what the form says. */
  protected restart(): void {
    this.begin(readForm(this.form), true);
  }

  /** Shows these fields, and says so with `show`. A link may hold more than the form. */
  protected abstract start(fields: Fields, isNew: boolean, link?: Fields): Promise<void>;

  protected show(fields: Fields, isNew = false): void {
    this.shown = fields;
    if (!this.form.closest("[hidden]")) writeLink(this.name, fields, isNew);
  }

  protected ask<Name extends keyof Commands>(
    command: Name,
    request: Asked<Name>,
  ): Promise<Reply<Result<Name>>> {
    return this.solver.ask(command, { ...this.shown, ...request, seconds: this.seconds });
  }

  /** Drops any work that is under way. A failure is shown in `alert`. */
  protected run(work: () => Promise<void>, alert = this.alert): void {
    const task = ++this.task;
    this.solver.cancel();
    for (const box of [alert, this.alert]) box.replaceChildren();
    this.busy.hidden = false;
    void work()
      .catch((fault: unknown) => {
        if (!(fault instanceof Error) || fault instanceof Superseded) return;
        const longer = fault instanceof Fault ? fault.longer : 0;
        alert.append(faultText(fault), ...this.moreTime(longer, () => this.run(work, alert)));
        reveal(alert);
      })
      .finally(() => {
        if (task !== this.task) return;
        this.busy.hidden = true;
        this.rest();
      });
  }

  /** The work is over, in whatever way. */
  protected abstract rest(): void;

  /** The offer, where time ran out. */
  protected moreTime(seconds: number, again: () => void): HTMLElement[] {
    const allow = () => {
      this.seconds = seconds;
      again();
    };
    return seconds > 0 ? [make("p", { class: "tools" }, button("Give it more time", allow))] : [];
  }

  /** Long enough to follow a move. Other work may take over meanwhile. */
  protected async pause(): Promise<void> {
    const task = this.task;
    this.busy.hidden = true;
    await new Promise((resolve) => setTimeout(resolve, 600));
    if (task !== this.task) throw new Superseded();
    this.busy.hidden = false;
  }

  private begin(fields: Fields, isNew: boolean, link?: Fields): void {
    this.seconds = 0;
    this.run(() => this.start(fields, isNew, link));
  }
}
