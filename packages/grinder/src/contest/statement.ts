export const STATEMENT: string = String.raw`A factory floor is a grid of $N$ rows and $M$ columns.
Its top-right cell holds a grinder. Every other cell is to get one conveyor belt, which carries whatever lies on it
to the next cell up, right, down or left.

You are given the number of belts of each kind, and you must use them all. Lay them so that, from every cell, the
belts lead to the grinder. Nothing may fall off the floor, or go round for ever.

\section*{Input}

The first line has the number of cases $T$ ($1 \le T \le 100\,000$).
Each case is a line of six integers $N$, $M$, $U$, $R$, $D$ and $L$: the size of the floor ($N, M \ge 1$), then the
numbers of belts that point up, right, down and left. None of those is negative, and $U + R + D + L = N \cdot M - 1$.
The sum of $N \cdot M$ over all the cases is at most $100\,000$.

\section*{Output}

If a case has no layout, print \texttt{impossible}. Otherwise print any layout, as $N$ lines of $M$ characters:
\texttt{U}, \texttt{R}, \texttt{D} or \texttt{L} for a belt, and \texttt{*} for the grinder.

White space is judged. Print one empty line between cases and none after the last. End every line with a line feed,
and print no spaces.
`;
