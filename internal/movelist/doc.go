// Package movelist finds a list of moves in a text: a program's output, a person's typing, or a model's whole answer.
// It goes by place and form, and plays no move.
//
//	text -> lines -> passages -> blocks -> the block to judge -> columns -> is it explained? -> readings
//	text + format ----------------------------------------------------------------------------> readings
//
// The steps up to the columns guess. The one after them refuses what the guesses do not account for.
//
// # Lines
//
// Package token cuts a line into numbers, letters, words and signs, and labels the values that a known word stands by.
// Package line tries every notation at every token, whatever the other lines use:
//
//	keyed      values that keys or a header row name     {"to":"C","from":"A"}    to;from;disk
//	directed   two pegs with "to" or an arrow            Move disk 1 from A to C    C <- A    disk 1 to C
//	stacks     the disks on a peg, or on all of them     A: 3 2    [[3,2],[],[1]]
//	pair       two letters or places                     A C    (A, C, 1)    left-right
//	short      pairs with no space in them               ac ab cb    13 12 32
//	numbers    two to four, or a run of such             1 3    [1,0,2]    1 3 1 2 3 2
//
// A line is then moves, a position, prose, talk about pegs, or a suspect that may be a move and cannot be read.
//
// # Passages and blocks
//
// Fences, tags such as <answer>, arrays, tables' headers and programs cut the text into passages (passage.go). A passage may
// repeat a sentence that no notation reads, such as "de A a C", which becomes one more notation for it (style.go). Its lines then
// settle each other's doubts (settle.go, drawing.go, edges.go). Where it has only positions, their differences are the moves (positions.go).
//
// A block is one list, and every move between its first line and its last is played. Another begins only where
// the text says so (block.go). The last is judged, unless its place or its title says otherwise (choose.go).
// Another that is no draft or example is a [Rival], which the judge compares with it (rival.go).
//
// # The contract
//
// The values round the pegs form columns (columns.go). Each must be the disk, a count that rises by one, the spare peg,
// or the same on every line; or else a word must label it as something else. Every other line inside the list must be
// a position, a heading or talk. If that is not so, the list is refused (explain.go).
//
// Where nothing says which values are the pegs, each way to assign them is a [Reading], and the judge chooses.
// The names of the pegs and the disks get their numbers last (pegs.go, disks.go).
package movelist
