package gateway

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"hanoi/bot/internal/rest"
)

// spareIdentifies are left unused each day. Passing the limit would reset the bot's token,
// and Discord's count may lag behind, or be shared with a process that we do not know of.
const spareIdentifies = 20

// A pacer keeps a process's identifies within Discord's limits. Discord sorts shards into as many
// buckets as its max_concurrency says, and takes one identify from each bucket in five seconds.
type pacer struct {
	Options
	concurrency atomic.Int64 // as Discord last said

	mu      sync.Mutex
	buckets map[int]chan time.Time // each holds the time of its last identify, unless a shard has the bucket
}

func newPacer(o Options) *pacer { return &pacer{Options: o, buckets: map[int]chan time.Time{}} }

// identify calls do when a shard may identify.
func (p *pacer) identify(ctx context.Context, shard, shards int, do func() error) error {
	bucket := p.bucketOf(shard)
	var last time.Time
	select {
	case last = <-bucket:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { bucket <- last }()
	if err := rest.Sleep(ctx, p.Timing.IdentifyGap-time.Since(last)); err != nil {
		return err
	}
	if err := p.awaitAllowance(ctx, shards); err != nil {
		return err
	}
	err := do()
	last = time.Now()
	return err
}

func (p *pacer) bucketOf(shard int) chan time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	key := shard % max(1, int(p.concurrency.Load()))
	if p.buckets[key] == nil {
		p.buckets[key] = make(chan time.Time, 1)
		p.buckets[key] <- time.Time{}
	}
	return p.buckets[key]
}

// awaitAllowance returns when today's limit has room for every shard to identify, with some to spare.
//
// Once half of the limit is gone, it spreads what is left over the rest of the day. It goes by Discord's count, so
// this holds across restarts too: a bot that fails and is restarted every minute never uses its last identifies.
func (p *pacer) awaitAllowance(ctx context.Context, shards int) error {
	for {
		info, err := p.ask(ctx)
		if err != nil {
			return err
		}
		limit := info.SessionStartLimit
		untilReset := time.Duration(limit.ResetAfter) * time.Millisecond
		hasRoom := limit.Remaining >= shards+spareIdentifies
		if limit.Total == 0 || (hasRoom && 2*limit.Remaining >= limit.Total) {
			return nil
		}
		if hasRoom {
			share := untilReset / time.Duration(limit.Remaining-spareIdentifies)
			p.Log.Warn("over half of today's identifies are used; spreading out the rest", "wait", share.Round(time.Second))
			return rest.Sleep(ctx, share)
		}
		wait := max(untilReset, p.Timing.IdentifyGap)
		p.Log.Warn("today's identifies are used up; waiting for Discord to allow more", "wait", wait.Round(time.Second))
		if err := rest.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// ask returns what Discord says about connecting.
func (p *pacer) ask(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	var info discordgo.GatewayBotResponse
	call := rest.Call{Name: "ask for the gateway", Method: http.MethodGet, URL: discordgo.EndpointGatewayBot}
	if err := p.API.AsBot(ctx, call, &info); err != nil {
		return info, err
	}
	p.concurrency.Store(int64(info.SessionStartLimit.MaxConcurrency))
	return info, nil
}
