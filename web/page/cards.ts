// A view whose cards are filled one after another. Work can be cancelled or cut short by other work,
// so each card that is still empty is kept, and says so.
import { button, make, paragraph } from "./dom";
import { Fault } from "./solver";
import { faultText, View } from "./view";

interface Job {
  /** What the card says of itself until it is filled, and above a fault. */
  title: string;
  fill: () => Promise<void>;
  isDone: boolean;
}

export abstract class CardView extends View {
  protected readonly jobs = new Map<HTMLElement, Job>();

  /** A card keeps its place in the order when it is planned anew. */
  protected plan(card: HTMLElement, title: string, fill: () => Promise<void>): void {
    this.jobs.set(card, { title, fill, isDone: false });
  }

  /** Fills the cards that are not done: all, or those from this one on. */
  protected async fillCards(from?: HTMLElement): Promise<void> {
    const all = [...this.jobs];
    const first = Math.max(
      0,
      all.findIndex(([card]) => card === from),
    );
    const open = all.slice(first).filter(([, { isDone }]) => !isDone);
    for (const [card, { title }] of open) card.replaceChildren(paragraph(`${title} …`, "rules"));
    for (const [card, job] of open) {
      try {
        await job.fill();
      } catch (fault) {
        if (!(fault instanceof Fault)) throw fault;
        const offer = this.moreTime(fault.longer, () => this.refill(card));
        card.replaceChildren(paragraph(job.title, "rules"), faultText(fault), ...offer);
      }
      job.isDone = true;
    }
  }

  /** Fills this card again, and then any later ones that are not done. */
  protected refill(card: HTMLElement): void {
    const job = this.jobs.get(card);
    if (job) job.isDone = false;
    this.run(() => this.fillCards(card));
  }

  protected rest(): void {
    for (const [card, { title, isDone }] of this.jobs) {
      if (isDone) continue;
      const goOn = button("Go on from here", () => this.refill(card));
      card.replaceChildren(
        paragraph(title, "rules"),
        make("p", { class: "tools" }, "This was not worked out.", goOn),
      );
    }
  }
}
