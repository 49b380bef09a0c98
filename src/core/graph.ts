/** What depends on what, for plans, tasks and phases alike. Nothing here recurses, so long chains are safe. */
export class DependencyGraph<Node> {
  /** Cycles that share no node. Each node depends on the next, and the last on the first. */
  readonly cycles: (readonly [Node, ...Node[]])[] = [];
  /** Nodes that can never start: those on a cycle, and those that wait for one. */
  readonly stuck = new Set<Node>();
  /** Every node, each after its dependencies as far as cycles allow. */
  readonly order: Node[] = [];
  readonly #depths = new Map<Node, number>();
  /** By a node's place in `order`, one bit for each node that it waits for. Sets would fill the heap on a long chain. */
  readonly #ancestors = new Map<number, Uint8Array>();
  #awaited: Set<Node> | undefined;
  #numbered: { places: Map<Node, number>; edges: number[][] } | undefined;

  constructor(
    private readonly nodes: readonly Node[],
    readonly dependenciesOf: (node: Node) => readonly Node[],
  ) {
    const reported = new Set<Node>();
    for (const node of nodes) if (!this.#depths.has(node)) this.#walkFrom(node, reported);
  }

  /** 0 for a node without dependencies, else one more than its deepest dependency. */
  depthOf(node: Node): number {
    return this.#depths.get(node) ?? 0;
  }

  /** Whether `node` waits for `other`, directly or through others. */
  waitsFor(node: Node, other: Node): boolean {
    const { places, edges } = (this.#numbered ??= this.#number());
    const [from, to] = [places.get(node), places.get(other)];
    if (from === undefined || to === undefined) return false;
    const ancestors = this.#ancestors.get(from) ?? reachableFrom(from, edges);
    this.#ancestors.set(from, ancestors);
    return hasBit(ancestors, to);
  }

  /** The nodes that wait for `node`, directly or through others, in the order of `order`. */
  dependentsOf(node: Node): Node[] {
    this.#awaited ??= new Set(this.nodes.flatMap((each) => this.dependenciesOf(each)));
    if (!this.#awaited.has(node)) return [];
    const reached = new Set([node]);
    for (const other of this.order)
      if (this.dependenciesOf(other).some((next) => reached.has(next))) reached.add(other);
    return [...reached].slice(1);
  }

  /**
   * Dependencies on a node of the same or a later wave.
   * One that lies on a cycle is left out, since the cycle is its cause.
   */
  outOfOrder(waveOf: (node: Node) => number | undefined): WaveBreach<Node>[] {
    return this.nodes.flatMap((node) =>
      [...new Set(this.dependenciesOf(node))].flatMap((dependency) => {
        const [wave, dependencyWave] = [waveOf(node), waveOf(dependency)];
        if (wave === undefined || dependencyWave === undefined || dependencyWave < wave) return [];
        const onCycle = this.stuck.has(node) && this.waitsFor(dependency, node);
        return onCycle ? [] : [{ node, wave, dependency, dependencyWave }];
      }),
    );
  }

  #number(): { places: Map<Node, number>; edges: number[][] } {
    const places = new Map(this.order.map((node, place) => [node, place]));
    const edges = this.order.map((node) =>
      this.dependenciesOf(node).flatMap((next) => places.get(next) ?? []),
    );
    return { places, edges };
  }

  #walkFrom(start: Node, reported: Set<Node>): void {
    const visit = (node: Node): { node: Node; rest: Iterator<Node, undefined> } => ({
      node,
      rest: this.dependenciesOf(node).values(),
    });
    const path = [visit(start)];
    const indexOnPath = new Map([[start, 0]]);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.rest.next();
      if (next.done) {
        this.#finish(top.node);
        indexOnPath.delete(top.node);
        path.pop();
        continue;
      }
      const index = indexOnPath.get(next.value);
      if (index !== undefined) {
        this.stuck.add(top.node);
        if (reported.has(top.node) || reported.has(next.value)) continue;
        const cycle = [next.value, ...path.slice(index + 1).map((step) => step.node)] as const;
        if (cycle.some((node) => reported.has(node))) continue;
        cycle.forEach((node) => reported.add(node));
        this.cycles.push(cycle);
      } else if (!this.#depths.has(next.value)) {
        indexOnPath.set(next.value, path.length);
        path.push(visit(next.value));
      }
    }
  }

  #finish(node: Node): void {
    let depth = 0;
    for (const dependency of this.dependenciesOf(node)) {
      depth = Math.max(depth, (this.#depths.get(dependency) ?? -1) + 1);
      if (this.stuck.has(dependency)) this.stuck.add(node);
    }
    this.#depths.set(node, depth);
    this.order.push(node);
  }
}

const hasBit = (bits: Uint8Array, place: number): boolean =>
  ((bits[place >> 3] ?? 0) & (1 << (place & 7))) !== 0;

function reachableFrom(start: number, edges: readonly (readonly number[])[]): Uint8Array {
  const bits = new Uint8Array((edges.length >> 3) + 1);
  const pending = [start];
  for (let place = pending.pop(); place !== undefined; place = pending.pop()) {
    for (const next of edges[place] ?? []) {
      if (hasBit(bits, next)) continue;
      bits[next >> 3] = (bits[next >> 3] ?? 0) | (1 << (next & 7));
      pending.push(next);
    }
  }
  return bits;
}

export interface WaveBreach<Node> {
  readonly node: Node;
  readonly wave: number;
  readonly dependency: Node;
  readonly dependencyWave: number;
}

/** A cycle's whole path for a message ("a → b → a"), and a subject that does not depend on where it starts. */
export function describeCycle(names: readonly string[]): { path: string; subject: string } {
  return { path: [...names, names[0]].join(' → '), subject: names.toSorted().join(' ') };
}
