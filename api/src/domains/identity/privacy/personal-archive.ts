import { addAbortSignal, PassThrough, type Readable } from 'node:stream';
import pLimit from 'p-limit';
import { ZipFile } from 'yazl';
import { askAll, takeTurns, type Context, type Download } from '../../../kernel';
import { personalData } from '../events';
import type { User } from '../users/tables';

type OpenFile = () => Promise<Readable>;

const isFile = (content: unknown): content is OpenFile => typeof content === 'function';

/** Checksums are worked out on the main thread, so many downloads at once would hold it. */
const takeTurn = takeTurns();
/** Every domain is asked at once, so several people's queries together would fill the pool. */
const oneAtATime = pLimit(1);

/** Opens one stored file at a time, and closes it if the reader leaves. */
async function* zipOf(entries: [string, unknown][], mtime: Date): AsyncGenerator<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: unknown) => void output.destroy(error as Error);
  const ended = new AbortController();
  zip.on('error', fail);

  for (const [name, content] of entries) {
    if (isFile(content)) {
      // Pictures and videos are compressed already.
      zip.addReadStreamLazy(name, { mtime, compress: false }, (give) => {
        content().then(
          (file) => give(null, addAbortSignal(ended.signal, file.on('error', fail))),
          fail,
        );
      });
    } else {
      zip.addBuffer(Buffer.from(JSON.stringify(content, null, 2)), name, { mtime });
    }
  }
  zip.end();

  try {
    for await (const chunk of output as AsyncIterable<Buffer>) {
      await takeTurn();
      yield chunk;
    }
  } finally {
    ended.abort();
  }
}

/** A zip of what every domain holds about a person. */
export async function personalArchive(context: Context, user: User): Promise<Download> {
  const parts = await oneAtATime(() => askAll(context, personalData, user));
  const entries = parts.flatMap((part) => Object.entries(part));
  return {
    name: 'personal-data.zip',
    type: 'application/zip',
    stream: () => zipOf(entries, context.clock.now()),
  };
}
