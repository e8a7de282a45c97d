package command

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math/big"
	"strconv"

	"hanoi/internal/notation"
	"hanoi/internal/render"
	"hanoi/solver"
)

const previewMoves = 10

// atMost returns a solution's length, if that is no more than limit.
func atMost(s *solver.Solution, limit int) (int, bool) {
	n := s.Len()
	return int(n.Int64()), n.IsInt64() && n.Int64() <= int64(limit)
}

func (c *call) solve() (Reply, error) {
	p, s, err := c.solved()
	if err != nil {
		return Reply{}, err
	}
	listing := notation.Listing{Solution: s, Style: notation.Style(cmp.Or(c.Options["style"], string(notation.Steps)))}
	headline := c.headline(p, s, s.Len().String())
	if c.Way == Shell {
		if s.Proven() && s.Len().Sign() > 0 {
			headline = ""
		}
		return Reply{Text: headline, Output: stream(listing)}, nil
	}
	reply := Reply{Text: headline, Rows: c.solveButtons(p, s)}
	if n, ok := atMost(s, maxMessage/4); ok {
		if text := listing.Head(n); text == "" {
			return reply, nil
		} else if reply.Text = lines(headline, codeBlock(text)); fits(reply.Text) {
			return reply, nil
		}
	}

	preview := codeBlock(listing.Head(previewMoves))
	instead := func(reason string) string {
		text := lines(headline, preview, c.say("solve.preview")+" "+reason)
		if p.Disks() <= notation.MaxDisks {
			text += " " + c.say("solve.useStep")
		}
		return text
	}
	size, ok := listing.Size(MaxUpload)
	switch {
	case !ok:
		reply.Text = instead(c.say("solve.tooLong", strconv.Itoa(MaxUpload>>20)))
	case c.Way == Console:
		reply.Text, reply.Output = headline, stream(listing)
	case size > c.Upload:
		reply.Text = instead(c.unattachable())
	default:
		if size >= 1<<18 {
			if err := c.heavy(1 + size>>20); err != nil {
				return Reply{}, err
			}
		}
		data := bytes.NewBuffer(make([]byte, 0, size))
		reply.Text = lines(headline, c.say("solve.attached"), preview)
		name := fmt.Sprintf("hanoi-%d.txt", p.Disks())
		err = listing.Write(data, nil)
		reply = c.attach(reply, File{Name: name, Alt: c.say("solve.alt"), Data: data.Bytes()}, instead)
	}
	return reply, err
}

func (c *call) solveButtons(p solver.Puzzle, s *solver.Solution) [][]Button {
	if p.Disks() > notation.MaxDisks || s.Len().Sign() == 0 {
		return nil
	}
	packed := pack(p)
	row := []Button{c.button("button.step", "steps", packed)}
	if _, ok := atMost(s, render.MaxAnimatedMoves); ok {
		row = append(row, c.button("button.animate", "animate", packed))
	}
	return [][]Button{row}
}

func stream(listing notation.Listing) func(io.Writer, func(float64)) error {
	return func(w io.Writer, progress func(float64)) error {
		if progress == nil {
			return listing.Write(w, nil)
		}
		total, _ := new(big.Float).SetInt(listing.Solution.Len()).Float64()
		return listing.Write(w, func(moves uint64) { progress(float64(moves) / total) })
	}
}

// output is the Output of a result that is already in memory.
func output(data []byte) func(io.Writer, func(float64)) error {
	return func(w io.Writer, _ func(float64)) error {
		_, err := w.Write(data)
		return err
	}
}
