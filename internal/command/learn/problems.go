package learn

import (
	"fmt"
	"math/big"

	"hanoi/internal/game"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// A problem is something that the program still lacks, or a way in which it fails. What it shows of that is worked out, as the program would.
type problem struct {
	text    string
	choices [3]choice
}

type choice struct {
	label   string
	result  string
	isRight bool
}

var problems = []func(*lang.Language) problem{readingTheHeight, printingTheCount, orderOfPegs, overflow, slowPrinting}

// mainLines are those of the Python program that stand round the function.
func mainLines(read, count, pegs string) string {
	return listing{language: "python", text: fmt.Sprintf("n = %s\nprint(%s)\nhanoi(n, %s)\n", read, count, pegs)}.block()
}

const (
	gap        = "___"
	rightRead  = "int(input())"
	rightCount = "2**n - 1"
)

func readingTheHeight(l *lang.Language) problem {
	const sampleDisks = 2
	sample := view.CodeBlock(view.Lines(countedOutput(sampleDisks, fewestMoves(sampleDisks))...))
	return problem{
		text: view.Lines(l.Say("judge.task", lang.Int(sampleDisks)), sample, l.Say("judge.lines"), mainLines(gap, gap, gap), l.Say("judge.askRead")),
		choices: [...]choice{
			{label: "n = 3", result: l.Say("judge.builtIn", lang.Int(sampleDisks))},
			{label: "n = " + rightRead, result: l.Say("judge.read"), isRight: true},
			{label: `n = int(input("Height? "))`, result: l.Say("judge.prompt")},
		},
	}
}

func printingTheCount(l *lang.Language) problem {
	const n = programDisks
	prints := func(count int) string {
		return l.Say("judge.wrongCount", lang.Int(n), lang.Int(count), lang.Int(fewestMoves(n)))
	}
	return problem{
		text: view.Lines(mainLines(rightRead, gap, gap), l.Say("judge.askCount")),
		choices: [...]choice{
			{label: "2*n - 1", result: prints(2*n - 1)},
			{label: "2^n - 1", result: prints(2^(n-1)) + " " + l.Say("judge.caret")},
			{label: rightCount, result: l.Say("judge.count"), isRight: true},
		},
	}
}

func orderOfPegs(l *lang.Language) problem {
	wrong := func(source, target, spare int) choice {
		label := fmt.Sprintf("hanoi(n, %d, %d, %d)", source, target, spare)
		return choice{label: label, result: l.Say("judge.wrongPegs", lang.Int(source), lang.Int(target))}
	}
	inOrder := judge.RightFunction()
	inOrder.Outer = judge.Arguments{judge.Source, judge.Spare, judge.Target}
	board := game.BoardAfter(solver.New(programDisks), inOrder.Run(programDisks)...)
	return problem{
		text:    view.Lines(l.Say("judge.trapOrder"), mainLines(rightRead, rightCount, "1, 2, 3"), view.NumberedTower(board), l.Say("judge.askOrder")),
		choices: [...]choice{{label: "hanoi(n, 1, 3, 2)", result: l.Say("judge.order"), isRight: true}, wrong(3, 1, 2), wrong(2, 3, 1)},
	}
}

// countIn doubles and adds one in a type of number, as the listing of [overflow] does.
func countIn[Number int32 | uint32 | float64](disks int) (count Number) {
	for range disks {
		count = 2*count + 1
	}
	return count
}

func overflow(l *lang.Language) problem {
	const tooTallForInt, tallest = 32, 60
	wanted := func(disks int) lang.Arg { return lang.Int(fewestMoves(disks)) }
	fails := func(count string) string {
		return l.Say("judge.overflows", lang.Int(tallest), lang.Text(count), wanted(tallest))
	}
	counting := listing{language: "java", text: "int count = 0;\nfor (int i = 0; i < n; i++)\n  count = 2 * count + 1;\n"}
	failure := l.Say("judge.overflows", lang.Int(tooTallForInt), lang.Int(int(countIn[int32](tooTallForInt))), wanted(tooTallForInt))
	return problem{
		text: view.Lines(l.Say("judge.trapOverflow", lang.Int(tallest)), counting.block(), failure, l.Say("judge.askType")),
		choices: [...]choice{
			{label: l.Say("button.unsigned"), result: fails(fmt.Sprint(countIn[uint32](tallest)))},
			{label: l.Say("button.double"), result: fails(big.NewFloat(countIn[float64](tallest)).Text('f', 0)) + " " + l.Say("judge.rounds")},
			{label: l.Say("button.long"), result: l.Say("judge.long"), isRight: true},
		},
	}
}

func slowPrinting(l *lang.Language) problem {
	const disks, lineBytes, bufferBytes = 20, len("1 3\n"), 8192
	lines := fewestMoves(disks)
	writes := (lines*lineBytes + bufferBytes - 1) / bufferBytes
	printing := listing{language: "java", text: "System.out.println(\n  source + \" \" + target);\n"}
	return problem{
		text: view.Lines(l.Say("judge.trapSlow", lang.Int(disks), lang.Int(lines)), printing.block(), l.Say("judge.askSlow", lang.Int(lines))),
		choices: [...]choice{
			{label: l.Say("button.loop"), result: l.Say("judge.loop", lang.Int(lines))},
			{label: l.Say("button.buffer"), result: l.Say("judge.buffer", lang.Int(writes)), isRight: true},
			{label: l.Say("button.concatenate"), result: l.Say("judge.concatenate", lang.Int(lines))},
		},
	}
}
