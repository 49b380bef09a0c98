import type { Located, Span } from '../../../core/source.js';
import { fieldOf, itemsOf, scalarOf, type YamlField, type YamlValue } from '../../../text/yaml.js';

export interface Artifact {
  /** As written, which may be prose. */
  readonly path: Located;
  readonly provides: string | undefined;
  readonly minLines: Located<number> | undefined;
  readonly contains: readonly Located[];
  readonly exports: readonly Located[];
  readonly at: Span;
}

export interface KeyLink {
  /** A path, or in older plans an endpoint or a symbol. A link that is one bare sentence has it here. */
  readonly from: Located | undefined;
  readonly to: Located | undefined;
  readonly via: string | undefined;
  readonly pattern: Located | undefined;
  readonly at: Span;
}

export interface MustHaves {
  readonly field: YamlField;
  readonly truths: readonly Located[];
  readonly artifacts: readonly Artifact[];
  readonly keyLinks: readonly KeyLink[];
}

function located(value: YamlValue | undefined): Located | undefined {
  const text = scalarOf(value);
  return value && text !== undefined ? { value: text, at: value.at } : undefined;
}

export function readMustHaves(field: YamlField | undefined): MustHaves | undefined {
  if (!field) return undefined;
  const entries = (key: string): readonly YamlValue[] =>
    itemsOf(fieldOf(field.value, key) ?? fieldOf(field.value, key.replace('_', '-')));
  // Some plans give the truths as the whole of `must_haves`.
  const truths = field.value.kind === 'list' ? itemsOf(field.value) : entries('truths');
  return {
    field,
    truths: truths.flatMap((truth) => readTruth(truth) ?? []),
    artifacts: entries('artifacts').flatMap((artifact) => readArtifact(artifact) ?? []),
    keyLinks: entries('key_links').map(readKeyLink),
  };
}

/** A truth may be an object, on purpose or because it holds an unquoted colon. */
function readTruth(truth: YamlValue): Located | undefined {
  if (truth.kind !== 'map') return located(truth);
  const named = ['truth', 'statement', 'text', 'description']
    .map((key) => located(fieldOf(truth, key)))
    .find(Boolean);
  const pairs = [...truth.fields].map(([key, { value }]) => `${key}: ${scalarOf(value) ?? ''}`);
  return named ?? { value: pairs.join(', '), at: truth.at };
}

function readArtifact(artifact: YamlValue): Artifact | undefined {
  const [firstKey] = artifact.kind === 'map' ? artifact.fields : [];
  const path =
    located(fieldOf(artifact, 'path') ?? fieldOf(artifact, 'file') ?? artifact) ??
    (firstKey && { value: firstKey[0], at: firstKey[1].key });
  if (!path) return undefined;
  const texts = (key: string): Located[] =>
    itemsOf(fieldOf(artifact, key)).flatMap((item) => located(item) ?? []);
  const minLines = located(fieldOf(artifact, 'min_lines'));
  return {
    path,
    provides: scalarOf(fieldOf(artifact, 'provides')),
    minLines:
      minLines && /^\d+$/.test(minLines.value) ? { ...minLines, value: Number(minLines.value) } : undefined,
    contains: texts('contains'),
    exports: texts('exports'),
    at: artifact.at,
  };
}

const readKeyLink = (link: YamlValue): KeyLink => ({
  from: located(fieldOf(link, 'from') ?? link),
  to: located(fieldOf(link, 'to')),
  via: scalarOf(fieldOf(link, 'via')),
  pattern: located(fieldOf(link, 'pattern')),
  at: link.at,
});
