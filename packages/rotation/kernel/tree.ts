// The tree of moves that a beam has tried: a parent and a move for each node. Parents precede their children.
// There is one board, which walks from node to node. Neighbours in a beam are close relatives, so that is
// cheaper than a copy of the board for each, and costs the same on a board of any size.
import { MAX_DEPTH, NODE_FIELDS, NODE_MOVE, NODE_PARENT } from "../src/solvers/engine/layout";
import { get } from "./arrays";
import { turnAll } from "./padded";

export let size = 0;
let nodes: usize = 0;
let descent: usize = 0;
let current = 0;

/** Node 0 is the board as it stands. `descentAt` has room for the moves of the longest path. */
export function openTree(nodesAt: usize, descentAt: usize): void {
  nodes = nodesAt;
  descent = descentAt;
  size = 1;
  current = 0;
}

// @inline
function nodeAt(node: i32): usize {
  return nodes + <usize>node * (4 * NODE_FIELDS);
}

// @inline
export function add(parent: i32, move: i32): i32 {
  const address = nodeAt(size);
  store<i32>(address, parent, 4 * NODE_PARENT);
  store<i32>(address, move, 4 * NODE_MOVE);
  return size++;
}

/** Records a move that was made on the board from outside, and returns its node. */
export function extend(move: i32): i32 {
  current = add(current, move);
  return current;
}

/** Makes the board show a node. */
export function visit(node: i32): void {
  const nodesAt = nodes;
  const last = descent + 4 * MAX_DEPTH;
  let from = current;
  let to = node;
  // The way up is listed from the start of `descent`, and the way down from its end. Both are written, to spare a branch.
  let up = descent;
  let down = last;
  while (from !== to) {
    const isUp = from > to;
    const address = nodesAt + <usize>max(from, to) * (4 * NODE_FIELDS);
    const move = load<i32>(address, 4 * NODE_MOVE);
    const parent = load<i32>(address, 4 * NODE_PARENT);
    store<i32>(up, move ^ 1);
    store<i32>(down - 4, move);
    up += (<usize>isUp) << 2;
    down -= (<usize>!isUp) << 2;
    from = select(parent, from, isUp);
    to = select(to, parent, isUp);
  }
  turnAll(descent, up);
  turnAll(down, last);
  current = node;
}

/** Visits a node, and forgets every later one. */
export function retreat(node: i32): void {
  visit(node);
  size = node + 1;
}

/** Writes the moves from the start to a node at the end of `descent`, packed by `moveAt`. Returns how many there are. */
export function writePath(node: i32, moveAt: usize): i32 {
  const end = descent + 4 * MAX_DEPTH;
  let start = end;
  for (let at = node; at > 0; at = load<i32>(nodeAt(at), 4 * NODE_PARENT)) {
    const move = load<i32>(nodeAt(at), 4 * NODE_MOVE);
    start -= 4;
    store<i32>(start, get(moveAt, move >> 1) | (move & 1));
  }
  return <i32>((end - start) >> 2);
}
