import { promisify } from 'node:util';
import { constants, crc32, deflateRaw, deflateRawSync } from 'node:zlib';

const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3]);
/** Ends on a whole byte and leaves the stream open, so that more can follow. */
const UNFINISHED = { finishFlush: constants.Z_SYNC_FLUSH };

/**
 * A drawn page's document, with a gap for the one thing in it that is a visitor's own: their ticket.
 * The two sides are compressed once, and joined around each ticket.
 */
export async function drawnDocument(html: string, gap: string) {
  const at = html.lastIndexOf(gap);
  const [before, after] = [
    Buffer.from(html.slice(0, at)),
    Buffer.from(html.slice(at + gap.length)),
  ];
  const deflatedBefore = await promisify(deflateRaw)(before, UNFINISHED);
  const deflatedAfter = deflateRawSync(after);
  const checksumBefore = crc32(before);

  return {
    bytes: before.length + after.length + deflatedBefore.length + deflatedAfter.length,

    plain: (ticket: string) => Buffer.concat([before, Buffer.from(ticket), after]),

    gzipped(text: string) {
      const ticket = Buffer.from(text);
      // A block that is stored as it is: a zero, its length, and that length's complement.
      const block = Buffer.alloc(5);
      block.writeUInt16LE(ticket.length, 1);
      block.writeUInt16LE(ticket.length ^ 0xffff, 3);
      const trailer = Buffer.alloc(8);
      trailer.writeUInt32LE(crc32(after, crc32(ticket, checksumBefore)));
      trailer.writeUInt32LE(before.length + ticket.length + after.length, 4);
      return Buffer.concat([GZIP_HEADER, deflatedBefore, block, ticket, deflatedAfter, trailer]);
    },
  };
}

export type DrawnDocument = Awaited<ReturnType<typeof drawnDocument>>;
