// Package movelist finds a list of moves in a text: a program's output, a person's typing, or a model's whole answer.
//
// It goes by place and form. It plays no move, and it does not know how long a solution is.
// Each step below works on the result of the one before.
//
//	text -> tokens -> a kind for each line -> blocks -> the block to judge -> columns -> the judge
//
// # 1. Tokens
//
// Package token cuts a line into numbers, letters, words, arrows and punctuation. It knows a few words,
// such as "from", "to" and "disk", and restores the spaces that a print statement lacks round them.
// Disks are numbers, with the smallest first. A move that is spread over several lines, as indented JSON has it, is first
// joined into one (joiner.go). A crash, or a file with a JSON answer on each line, ends the reading here (text.go).
//
// # 2. A kind for each line
//
// Package line tries every notation at every token of a line, whatever the other lines use:
//
//	keyed      values that keys or a header row name     {"to":"C","from":"A"}    to;from;disk
//	directed   two pegs with "to" or an arrow            Move disk 1 from A to C    C <- A    a->1->c
//	aimed      a disk and where it goes                  Move disk 1 to C
//	stacks     the disks on a peg, or on all of them     A: 3 2    [[3,2],[],[1]]
//	pair       two letters or places                     A C    (A, C, 1)    left-right
//	short      pairs with no space in them               ac ab cb    13 12 32
//	numbers    two to four, or a run of such             1 3    [1,0,2]    1 3 1 2 3 2
//
// A line is then moves, a position, prose, or a suspect: one that names two pegs and is neither a move nor a position.
//
// The text is cut into passages at fences, tags such as <answer>, arrays and tables' headers, and a program is left out
// (passage.go). The last 200 are read. A passage may repeat a sentence that no notation reads, such as "de A a C", which then becomes one more
// notation for it (style.go). Then its lines settle each other's doubts (settle.go, companions.go):
//
//   - A plan for several disks is a suspect, and so are bare values among other words, unless the list is written so.
//   - Rows of numbers that follow every move, and always hold the same disks, are a drawing.
//   - A heading that announces the next move is a suspect, and so is the second line where every move has two.
//   - Positions are ignored beside moves. Where there are only positions, their differences are the moves, and the
//     starting tower may be left out (positions.go).
//
// # 3. Blocks
//
// A block is one list. It runs from its first line of moves to its last, and every move between them is played.
// A line that is nothing but a move is never left out. Another at either end is talk if it is set off from
// the list, or if it is in other words and only restates the task (edges.go).
//
// Within a passage, another block begins only where the text says so (block.go):
//
//   - The moves' numbers start again.
//   - After some prose, the notation changes for good.
//   - Each run has a title with a number, and begins as the first one does.
//   - The list is given once more, move for move.
//
// Half a move makes a block unreadable (half.go).
//
// # 4. The block to judge
//
// It is the last, except that a lone move beats no list; one in answer tags beats any other; one in a fence or an array beats later prose that
// has fewer moves and does not correct it; and among prose, a list yields only to one that is at least half as long (choose.go).
// A model's thinking yields to anything. Another block of the same standing and length, with other moves and no
// word of a correction between them, is an [List.Objection].
//
// The [Account] names every other list, every line of moves that is in none, and every suspect in or next to the block.
//
// [Hints.Strict] then asks that the block be the whole text (strict.go).
//
// # 5. Columns and pegs
//
// A number is the disk if a word or a key says so, or if nothing shows it to be a step, a depth or a
// bullet. Where nothing says which values are the pegs, each way to assign them is a [Reading] of the same lines,
// and the judge chooses. The source always comes before the target unless a word or an arrow says otherwise (columns.go).
//
// Numbered pegs count from 0 if there is a 0, else from 1. Pegs may also be A to J, a well-known row such as X Y Z or
// I II III, left, middle and right, or source, spare and target. With any other names, the first move leaves the start.
// The last reaches the goal, unless the names are initials such as S, A and D (pegs.go).
package movelist
