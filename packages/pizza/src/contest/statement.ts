export const STATEMENT: string = String.raw`A square pizza is cut into $n \times n$ pieces. There are $n$ sauces,
\texttt{A}, \texttt{B}, \ldots, and $n$ toppings, \texttt{a}, \texttt{b}, \ldots.
Each pair of a sauce and a topping is on exactly one piece. Some clues say where the pieces may lie.
Find the smallest arrangement that meets them all.

A clue has a \emph{subject}, which is a sauce and a topping, and a \emph{pattern}. In place of any sauce or topping
there may be a \texttt{*}, which fits every letter. Each \texttt{*} is free of the others.

A pattern is a path of cells that never visits a position twice. Between two cells stands the step from one to the
next: \texttt{\textasciicircum} for up, \texttt{v} for down, \texttt{<} for left or \texttt{>} for right.
A cell is \texttt{H}, \texttt{N}, or \texttt{R} followed by a sauce and a topping.

A pattern may slide over the pizza, but is never turned or mirrored. A \emph{match} is a position in which
\textbf{every} cell of the pattern lies on the pizza, and the piece under each \texttt{R} fits that cell's letters.

\begin{itemize}
\item A positive clue has one \texttt{H}, at least one \texttt{R} and no \texttt{N}.
It is met if, in some match, the piece under \texttt{H} fits the subject.
\item A negative clue has at least one \texttt{N} and no \texttt{H}.
It is broken if, in some match, the piece under any \texttt{N} fits the subject.
\end{itemize}

A pattern may be too large for the pizza. Then it has no match.

\section*{Input}

The first line has the number of cases $T$ ($1 \le T \le 20$).
Each case starts with a line with $n$ ($1 \le n \le 3$) and the number of clues $m$ ($0 \le m \le n^2$).
Each clue is a line with the subject's sauce, the subject's topping and the pattern, with spaces between them.
A pattern has at most $10\,000$ characters, and at most one \texttt{R} other than \texttt{R**}.

\section*{Output}

If no arrangement meets the clues of a case, print \texttt{IMPOSSIBLE}. Otherwise print the smallest one, as $n$ lines
of $n$ pieces with spaces between them. A piece is its sauce followed by its topping.
Arrangements are compared piece by piece in reading order, and pieces by their sauce first.
`;
