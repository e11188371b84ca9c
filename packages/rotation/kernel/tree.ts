// The tree of moves that a beam has tried: a parent and a move for each node. Parents precede their children.
// There is one board, which walks from node to node. Neighbours in a beam are close relatives, so that is
// cheaper than a copy of the board for each, and costs the same on a board of any size.
import { NODE_FIELDS, NODE_MOVE, NODE_PARENT } from "../src/solvers/grid/engine/layout";
import { turn } from "./padded";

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
  let from = current;
  let to = node;
  let top = descent;
  while (from !== to) {
    const address = nodeAt(max(from, to));
    if (from > to) {
      turn(load<i32>(address, 4 * NODE_MOVE) ^ 1);
      from = load<i32>(address, 4 * NODE_PARENT);
    } else {
      store<i32>(top, load<i32>(address, 4 * NODE_MOVE));
      top += 4;
      to = load<i32>(address, 4 * NODE_PARENT);
    }
  }
  for (; top > descent; top -= 4) turn(load<i32>(top - 4));
  current = node;
}

/** Visits a node, and forgets every later one. */
export function retreat(node: i32): void {
  visit(node);
  size = node + 1;
}
