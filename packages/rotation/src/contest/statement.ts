export const STATEMENT: string = String.raw`A board of $M$ rows and $N$ columns holds tiles with the numbers
from $1$ to $M \cdot N$. A move takes any block of $2 \times 2$ tiles, and gives it a quarter turn, either way.
A clockwise turn takes the block's top-left tile to its top right.

Bring the tiles into reading order, with $1$ to $N$ in the top row.

\section*{Input}

The first line has the number of boards $T$ ($1 \le T \le 10\,000$).
Each board is a line with $M$ and $N$ ($2 \le M, N \le 34$), then $M$ lines of $N$ tiles.
An empty line stands between boards. Every board can be sorted in $10\,000$ moves or fewer, and some are sorted already.

The largest file has $5\,000$ boards. Their sides are drawn evenly from $2$ to $34$, and each was made by up to
$10\,000$ random moves from the sorted board.

\section*{Output}

For each board, print the number of moves $K$ ($0 \le K \le 10\,000$), then a line $c$~$i$~$j$ for each move.
The block's top-left tile is in row $i$ and column $j$, both counted from $1$.
For a clockwise turn $c$ is $1$, and for an anticlockwise one it is $0$. White space is free.

\section*{Scoring}

The fewer moves you use, the more points you get.
Add up how many columns each tile stands from its place, and likewise how many rows. Let $B$ be half of the larger
sum. No solution is shorter than $B$. A board gets $100 \cdot (B + 1) / (K + 1)$ points, and a file gets the
mean of its boards, or $0$ if your program fails on it.

The files are in four groups. A group gets the mean of its files, and your points are the sum over the groups.

\begin{center}
\begin{tabular}{ll}
Group & Boards \\
\hline
tiny & Up to six tiles \\
edge & Sorted, nearly sorted, thin and patterned boards, of every shape \\
large & Up to $10\,000$ boards in a file \\
limit & Fully shuffled, up to $841$ tiles: moving one tile at a time takes too many moves \\
\end{tabular}
\end{center}
`;
