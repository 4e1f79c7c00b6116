// Solve: the winner, the moves and the reason for any position.
import { element, make, steps } from "./dom";
import { View } from "./view";

export class SolveView extends View {
  private readonly result = element("solve-result", HTMLElement);

  protected async start(): Promise<void> {
    this.result.replaceChildren();
    const answer = await this.solver.ask("solve", this.subject());
    const json = make("pre", { id: "solve-json" }, answer.json);
    this.result.append(
      make("p", { class: "rules" }, answer.rules),
      make("h2", { class: "verdict" }, answer.verdict),
      make("p", { class: "lines" }, answer.moves.trim()),
      ...(answer.steps.length > 0 ? [make("h3", {}, "Why"), ...steps(answer.steps)] : []),
      make("details", {}, make("summary", {}, "As JSON"), json),
    );
  }
}
