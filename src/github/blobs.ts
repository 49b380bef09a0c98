import { LIMITS } from '../core/limits.js';
import { Source } from '../core/source.js';
import { kindOfMode } from '../core/tree.js';
import { contentId } from '../tree/content-id.js';
import type { Batch } from './batch.js';
import { objectId, type Remote } from './remote.js';

const BLOBS_PER_QUERY = 250;
const BYTES_PER_QUERY = 4_000_000;
/** GraphQL cuts text here. */
const LONGEST_TEXT = 512_000;

const BLOB = '... on Blob { oid byteSize text isTruncated }';

interface BlobAnswer {
  oid: string;
  byteSize: number;
  text: string | null;
  isTruncated: boolean;
}

/** Selects a commit's file. `path` is a variable. */
export const fileField = (path: string): string => `file(path: ${path}) { mode object { ${BLOB} } }`;

export interface FileAnswer {
  /** The object is empty for a directory, and null for a submodule. */
  file?: { mode: number; object: Partial<BlobAnswer> | null } | null;
}

/** The repository's file contents. Each is fetched once, whichever trees and paths have it. */
export class Blobs {
  readonly #bytes = new Map<string, Promise<Buffer>>();

  constructor(
    private readonly remote: Remote,
    private readonly batch: Batch,
  ) {}

  async read(path: string, id: string, size: number): Promise<Source> {
    if (size > LIMITS.fileBytes) return new Source(path, '', 'too-large');
    const bytes = this.#bytes.get(id) ?? this.#fetch(id, size);
    this.#bytes.set(id, bytes);
    return Source.fromBytes(path, await bytes);
  }

  /** The file that `fileField` selected, if there is one. A symlink is not followed. */
  async fromAnswer(path: string, { file }: FileAnswer): Promise<Source | undefined> {
    if (!file?.object?.oid) return undefined;
    if (kindOfMode(file.mode.toString(8)) === 'symlink') return new Source(path, '', 'symlink');
    const blob = file.object as BlobAnswer;
    if (!this.#bytes.has(blob.oid) && blob.byteSize <= LIMITS.fileBytes) {
      this.#bytes.set(blob.oid, this.#exactBytes(blob.oid, blob.text));
    }
    return this.read(path, blob.oid, blob.byteSize);
  }

  /** A file of a commit whose tree is not listed, for a first impression: its encoding may have been changed. */
  async glance(commit: string, path: string): Promise<Source | undefined> {
    const blob = await this.batch.ask<Partial<BlobAnswer> | null>({
      share: 1 / BLOBS_PER_QUERY,
      field: (variable) => `object(expression: ${variable(`${commit}:${path}`)}) { ${BLOB} }`,
    });
    if (!blob?.oid) return undefined;
    const { oid, byteSize, text, isTruncated } = blob as BlobAnswer;
    if (text === null || isTruncated) return this.read(path, oid, byteSize);
    if (contentId(text) === oid) this.#bytes.set(oid, Promise.resolve(Buffer.from(text)));
    return new Source(path, text);
  }

  async #fetch(id: string, size: number): Promise<Buffer> {
    if (size > LONGEST_TEXT) return this.#download(id);
    const blob = await this.batch.ask<Pick<BlobAnswer, 'text'> | null>({
      share: Math.max(1 / BLOBS_PER_QUERY, size / BYTES_PER_QUERY),
      field: () => `object(oid: "${objectId(id)}") { ... on Blob { text } }`,
    });
    return this.#exactBytes(id, blob?.text ?? null);
  }

  /** GraphQL's text may be absent, cut or re-encoded. The id, a hash of the bytes, tells. */
  async #exactBytes(id: string, text: string | null): Promise<Buffer> {
    return text !== null && contentId(text) === id ? Buffer.from(text) : this.#download(id);
  }

  async #download(id: string): Promise<Buffer> {
    const { data } = await this.remote.client.git.getBlob({ ...this.remote.repo, file_sha: objectId(id) });
    return Buffer.from(data.content, 'base64');
  }
}
