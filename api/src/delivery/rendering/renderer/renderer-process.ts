import { SECOND } from '@touchline/shared/contracts';
import type { DrawnPage } from '@touchline/shared/contracts/rendering/server-entry';
import { MEGABYTE } from '../../../kernel';
import { DrawingError, type Job } from './job';
import type { FromRenderer, Question, Result, ToRenderer } from './messages';
import { spawnProgram } from './spawn-program';

export interface Limits {
  /** How long a page may go without asking for anything or finishing. */
  hangMs: number;
  megabytes: number;
}

const START_MS = 20 * SECOND;
const MOST_QUESTIONS = 50;
const LAST_WORDS_LENGTH = 2000;

interface Task {
  job: Job;
  resolve: (page: DrawnPage | null) => void;
  reject: (error: DrawingError) => void;
  deadline: NodeJS.Timeout;
  asked: number;
  unanswered: number;
}

/** One process, from its start to its end. It draws any number of pages at once. */
export class RendererProcess {
  /** False once it has ended, or is only finishing the pages that it has. */
  isOpen = true;
  private readonly child;
  private readonly ready: Promise<void>;
  private readonly tasks = new Map<number, Task>();
  private lastTask = 0;
  private lastWords = '';
  private hasEnded = false;

  constructor(
    private readonly limits: Limits,
    private readonly onFault: (reason: string) => void,
  ) {
    this.child = spawnProgram(limits.megabytes);
    this.child.stderr?.on('data', (text: Buffer) => {
      this.lastWords = (this.lastWords + text.toString()).slice(-LAST_WORDS_LENGTH);
    });
    this.child.on('message', (message: FromRenderer) => this.hear(message));
    this.child.on('error', ({ message }) => this.fail('unavailable', `failed: ${message}`));
    this.child.on('close', (code, signal) =>
      this.fail('crashed', `exited with ${code ?? signal}. ${this.lastWords}`.trim()),
    );

    const starting = setTimeout(() => this.fail('unavailable', 'did not start.'), START_MS);
    this.ready = new Promise<void>((resolve) => {
      for (const event of ['message', 'error', 'close']) this.child.once(event, () => resolve());
    }).then(() => clearTimeout(starting));
  }

  async draw(job: Job): Promise<DrawnPage | null> {
    await this.ready;
    if (this.hasEnded) throw new DrawingError('unavailable', 'The renderer is not running.');

    const task = ++this.lastTask;
    const hashes = Object.entries(job.bundles).map(([app, { hash }]) => [app, hash] as const);
    const json = JSON.stringify(job.page);
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => this.checkOn(task), this.limits.hangMs);
      this.tasks.set(task, { job, resolve, reject, deadline, asked: 0, unanswered: 0 });
      this.send({ type: 'task', task, json, bundles: Object.fromEntries(hashes) });
    });
  }

  stop(): void {
    this.isOpen = false;
    this.hasEnded = true;
    this.child.kill('SIGKILL');
    for (const task of this.tasks.keys())
      this.take(task)?.reject(new DrawingError('unavailable', 'The renderer was stopped.'));
  }

  /** A message that cannot be sent means that the process has ended, which is handled then. */
  private send(message: ToRenderer): void {
    this.child.send(message, () => undefined);
  }

  private hear(message: FromRenderer): void {
    if (message.type === 'question') void this.answer(message);
    if (message.type === 'result') this.finish(message);
  }

  private async answer({ task: id, question, about, name }: Question): Promise<void> {
    const task = this.tasks.get(id);
    if (!task || ++task.asked > MOST_QUESTIONS) {
      this.take(id)?.reject(new DrawingError('threw', `It made over ${MOST_QUESTIONS} calls.`));
      this.send({ type: 'answer', question });
      return;
    }

    task.unanswered += 1;
    const { get, bundles } = task.job;
    const text =
      about === 'request'
        ? await get(name).then(JSON.stringify, () => undefined)
        : await bundles[name]?.read().catch((error: unknown) => {
            this.take(id)?.reject(new DrawingError('unavailable', String(error)));
            return undefined;
          });
    task.unanswered -= 1;
    if (this.tasks.has(id)) task.deadline.refresh();
    this.send({ type: 'answer', question, text });
  }

  private finish({ task: id, json = 'null', error, bytes }: Result): void {
    const task = this.take(id);
    if (error === undefined) task?.resolve(JSON.parse(json) as DrawnPage | null);
    else task?.reject(new DrawingError('threw', error));

    // The heap has a limit of its own, but buffers and compiled code lie outside it.
    if (this.isOpen && bytes > this.limits.megabytes * MEGABYTE) {
      this.isOpen = false;
      this.onFault(`The renderer grew to ${Math.round(bytes / MEGABYTE)} MB.`);
    }
    if (!this.isOpen && this.tasks.size === 0) this.stop();
  }

  /** A page that waits for the database has not hung. Its answer starts the deadline again. */
  private checkOn(id: number): void {
    if (this.tasks.get(id)?.unanswered === 0)
      this.fail('hung', `did not answer for ${this.limits.hangMs / SECOND} s.`, id);
  }

  /** Blames one page, by default the one that it has had longest. The others were merely there. */
  private fail(
    kind: DrawingError['kind'],
    what: string,
    culprit = Math.min(...this.tasks.keys()),
  ): void {
    if (this.hasEnded) return;
    const reason = `The renderer ${what}`;
    this.take(culprit)?.reject(new DrawingError(kind, reason));
    this.stop();
    this.onFault(reason);
  }

  private take(id: number): Task | undefined {
    const task = this.tasks.get(id);
    this.tasks.delete(id);
    clearTimeout(task?.deadline);
    return task;
  }
}
