package solver

import "slices"

// A queue holds the positions that a search has found and not yet moved on from. It is kept in blocks, and uses each
// again once it is empty. So it takes no more memory than its longest line, and leaves no garbage.
type queue struct {
	blocks         []*queueBlock
	spare          []*queueBlock
	popped, pushed int // since the search began
}

const queueBlockSize = 1 << 12

type queueBlock [queueBlockSize]uint32

func (q *queue) len() int { return q.pushed - q.popped }

func (q *queue) push(position uint32) {
	at := uint(q.pushed) % queueBlockSize
	if at == 0 {
		q.addBlock()
	}
	q.blocks[len(q.blocks)-1][at] = position
	q.pushed++
}

func (q *queue) addBlock() {
	if len(q.spare) == 0 {
		q.spare = append(q.spare, new(queueBlock))
	}
	last := len(q.spare) - 1
	q.blocks = append(q.blocks, q.spare[last])
	q.spare = q.spare[:last]
}

func (q *queue) pop() uint32 {
	at := uint(q.popped) % queueBlockSize
	position := q.blocks[0][at]
	q.popped++
	if at == queueBlockSize-1 {
		q.spare = append(q.spare, q.blocks[0])
		q.blocks = slices.Delete(q.blocks, 0, 1)
	}
	return position
}
