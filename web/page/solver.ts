// The library in a worker of its own, so that the page never freezes.
import { element } from "./dom";
import type { Commands, Reply, Result } from "./protocol";

/** Other work has taken over, so there is nothing to report. */
export class Superseded extends Error {}

/** The library's refusal. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly place: string[],
    readonly longer: number,
  ) {
    super(message);
  }
}

const source = URL.createObjectURL(
  new Blob([element("solver-source", HTMLScriptElement).text], { type: "text/javascript" }),
);

export class Solver {
  private worker: Worker | undefined;
  private waiting: { resolve: (text: string) => void; reject: (error: Error) => void }[] = [];

  async ask<Name extends keyof Commands>(
    command: Name,
    request: object,
  ): Promise<Reply<Result<Name>>> {
    this.worker ??= this.start();
    this.worker.postMessage(JSON.stringify({ ...request, command }));
    const text = await new Promise<string>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
    });
    const reply = JSON.parse(text) as Reply<Result<Name>>;
    if (reply.fault) throw new Fault(reply.fault.text, reply.fault.place, reply.longer);
    return reply;
  }

  /** Busy code cannot be told to stop, so its worker is dropped. */
  cancel(reason: Error = new Superseded()): void {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private start(): Worker {
    const worker = new Worker(source);
    worker.onmessage = (event: MessageEvent<string>) => {
      if (worker === this.worker) this.waiting.shift()?.resolve(event.data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.cancel(new Error(`The solver could not go on in this browser: ${event.message}`));
    };
    return worker;
  }
}
