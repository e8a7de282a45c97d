package chat

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"
)

// Heavy work waits in one queue, where the front end is metered. Its lanes keep jobs, which use a processor, apart from
// files, which wait for the network, and smaller ones apart from larger ones. A person's further requests
// wait outside the lane, so someone with a thousand jobs delays a newcomer by one.
type queue [lanes]struct{ places, bytes *semaphore.Weighted }

type lane int

const (
	smallJobs lane = iota
	largeJobs
	hugeJobs
	smallFiles
	largeFiles
	lanes
)

// laneRoom is what each lane holds at once. The bytes keep any crowd from making the bot outgrow its host.
var laneRoom = [lanes]struct{ places, ofPerson, bytes int64 }{
	smallJobs:  {places: 2, ofPerson: 1, bytes: 16 << 20},
	largeJobs:  {places: 2, ofPerson: 1, bytes: 20 << 20},
	hugeJobs:   {places: 2, ofPerson: 1, bytes: 104 << 20},
	smallFiles: {places: 512, ofPerson: 4, bytes: 8 << 20},
	largeFiles: {places: 512, ofPerson: 1, bytes: 32 << 20},
}

// LargestSmallFile is in bytes.
const LargestSmallFile = 256 << 10

// longestWait leaves a request the time to be answered before its front end gives up on it.
const longestWait = LongestDelay - 2*time.Minute

func newQueue() *queue {
	var q queue
	for i, room := range laneRoom {
		q[i].places = semaphore.NewWeighted(room.places)
		q[i].bytes = semaphore.NewWeighted(room.bytes)
	}
	return &q
}

// join waits for the asker's turn in a lane, and then for room there.
func (r *Request) join(ctx context.Context, l lane, bytes int) (leave func(), err error) {
	if l != smallJobs {
		r.GiveUpTurn()
	}
	if !r.Frontend.Metered {
		return func() {}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	r.asker.hold()
	releases := []func(){r.asker.letGo}
	leave = func() {
		for _, release := range releases {
			release()
		}
	}
	take := func(from *semaphore.Weighted, amount int64) bool {
		if from.Acquire(ctx, amount) != nil {
			return false
		}
		releases = append(releases, func() { from.Release(amount) })
		return true
	}
	if take(r.asker.turns[l], 1) && take(r.queue[l].bytes, min(int64(bytes), laneRoom[l].bytes)) && take(r.queue[l].places, 1) {
		return leave, nil
	}
	leave()
	return nil, ErrBusy
}

// A Job is work for a processor. It waits for nothing, and starts no other job.
type Job struct {
	IsLarge bool // it may take over a twentieth of a second, so its request gives up its turn
	Memory  int  // bytes, while it runs
}

// Do runs a job in its turn.
func (r *Request) Do(ctx context.Context, job Job, work func()) error {
	l := smallJobs
	switch {
	case int64(job.Memory) > laneRoom[largeJobs].bytes:
		l = hugeJobs
	case job.IsLarge:
		l = largeJobs
	}
	leave, err := r.join(ctx, l, job.Memory)
	if err != nil {
		return err
	}
	defer leave()
	work()
	return nil
}

// Briefly does a small job, such as making a workbook. The wait for one is always short.
func (r *Request) Briefly(work func()) { _ = r.Do(context.Background(), Job{}, work) }

// Hold waits for room for a file that is to be fetched or sent, and gives up the request's turn.
// A request holds one file at a time, and never asks for one during a job.
func (r *Request) Hold(ctx context.Context, bytes int) (release func(), err error) {
	const likeTypedText = 16 << 10 // which any request may hold
	switch {
	case bytes <= likeTypedText:
		r.GiveUpTurn()
		return func() {}, nil
	case bytes <= LargestSmallFile:
		return r.join(ctx, smallFiles, bytes)
	default:
		return r.join(ctx, largeFiles, bytes)
	}
}

// MakeFile runs a job that makes the reply's file, which is held until the reply has been delivered.
func (r *Request) MakeFile(ctx context.Context, bytes int, job Job, work func()) error {
	if job.IsLarge { // its file must not take the room of small ones while it waits
		bytes = max(bytes, LargestSmallFile+1)
	}
	release, err := r.Hold(ctx, bytes)
	if err != nil {
		return err
	}
	r.freeFile = release
	return r.Do(ctx, job, work)
}
