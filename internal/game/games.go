package game

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"hanoi/internal/ident"
)

// How many games are kept at once. At either limit, won ones make way. A person's own oldest does if they have none.
const (
	MaxGames         = 200_000
	MaxGamesOfPerson = 1000 // that they have started
)

// Why a game cannot be found or started.
var (
	ErrGone     = errors.New("there is no such game")
	ErrBusy     = errors.New("another game has the slot")
	ErrFull     = errors.New("too many games")
	ErrRaceFull = errors.New("too many people in the race")
)

// A Change is what one call did to the games.
type Change struct {
	Saved   []Game
	Dropped []ident.ID
}

// A Recorder takes a change without waiting for the disk, and returns a function that waits until it is saved.
type Recorder func(Change) (awaitSaved func())

// RecordNothing is the [Recorder] of games that live in memory alone.
func RecordNothing(Change) (awaitSaved func()) { return func() {} }

// Games is safe for concurrent use. Its lock covers memory only: a call waits for its save
// after it has let go, so one game's save holds up no other game's rules.
//
// A won game stays for its board's buttons
// until it expires, and gives up its slot unless it is an attempt.
type Games struct {
	limit  int
	record Recorder

	mu         sync.Mutex
	byID       map[ident.ID]*Game // a game is replaced and never changed
	bySlot     map[slot]ident.ID
	byStarter  map[ident.ID][]*Game
	racers     map[ident.ID]Racers // by race
	totals     Totals
	awaitSaved func() // for what the holder of the lock has recorded

	// forgotten has the slots of attempts that were erased, each until its puzzle can no longer be begun.
	// It is never saved, since those people asked that nothing be stored about them.
	forgotten map[slot]time.Time

	sweptHour atomic.Int64 // the last in which nothing was left to sweep
}

// dropsAtOnce keeps the lock from being held for a long write.
const dropsAtOnce = 256

// NewGames returns games that give each change to record, in order. It is saved before the call that made it returns.
func NewGames(games []*Game, record Recorder) *Games {
	s := &Games{
		byID:      make(map[ident.ID]*Game, len(games)),
		bySlot:    make(map[slot]ident.ID, len(games)),
		byStarter: map[ident.ID][]*Game{},
		racers:    map[ident.ID]Racers{},
		forgotten: map[slot]time.Time{},
		limit:     MaxGames,
		record:    record,
	}
	for _, g := range games {
		s.put(g)
	}
	return s
}

// Totals sum up the games that are kept.
type Totals struct {
	Open  int // games
	Bytes int // of memory, roughly
}

// Totals returns them as they are now.
func (s *Games) Totals() Totals {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.totals
}

// Find returns the game of a kind that a person has in a channel, or that the channel has. It finds no attempt.
func (s *Games) Find(kind Kind, a Actor) (Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	wanted := Game{Kind: kind, Channel: a.Channel, Starter: a.User}
	return s.live(s.bySlot[wanted.slot()], a.At)
}

// Get returns a game by its ID.
func (s *Games) Get(id ident.ID, at time.Time) (Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.live(id, at)
}

// Start gives g an ID and its slot. If another game than the one to replace has
// the slot, Start returns that game and [ErrBusy].
func (s *Games) Start(g Game, replace ident.ID) (Game, error) {
	s.mu.Lock()
	defer s.unlockAndAwaitSave()
	old := s.byID[s.bySlot[g.slot()]]
	isTaken := old != nil && old.ID != replace && !old.isExpired(g.Started)
	if isTaken {
		return *old, ErrBusy
	}
	if s.racers[g.Race].Joined >= MaxRacers {
		return Game{}, ErrRaceFull
	}
	today := DayOf(g.Started)
	if own := s.byStarter[g.Starter]; old == nil && len(own) >= MaxGamesOfPerson {
		s.swap(leastMissed(own, today), nil)
	}
	if old == nil && len(s.byID) >= s.limit {
		s.dropSome(func(other *Game) bool { return other.Won && !other.barsSecondAttempt(today) })
	}
	if old == nil && len(s.byID) >= s.limit {
		return Game{}, ErrFull
	}
	g.ID = 1 + rand.N[ident.ID](1<<62)
	g.Touched = g.Started
	_, g.IsRetry = s.forgotten[g.slot()]
	s.swap(old, &g)
	return g, nil
}

// barsSecondAttempt reports whether dropping a game would let its player try a race or today's daily again.
func (g *Game) barsSecondAttempt(today Day) bool { return g.Race != 0 || g.Day == today }

// leastMissed returns the won game that was played longest ago, or else any that was. Races and today's daily come last,
// since their player would get a second attempt.
func leastMissed(games []*Game, today Day) *Game {
	worth := func(g *Game) int {
		switch {
		case g.Day == today:
			return 3
		case g.Race != 0:
			return 2
		case g.Won:
			return 0
		default:
			return 1
		}
	}
	return slices.MinFunc(games, func(a, b *Game) int { return cmp.Or(worth(a)-worth(b), a.Touched.Compare(b.Touched)) })
}

// Update applies change to a game and returns the result. If change fails, the
// game stays as it was and is returned with the error. It runs under the lock, so it must be quick.
func (s *Games) Update(id ident.ID, at time.Time, change func(*Game) error) (Game, error) {
	s.mu.Lock()
	defer s.unlockAndAwaitSave()
	g, err := s.live(id, at)
	if err != nil {
		return Game{}, err
	}
	old := s.byID[id]
	if err := change(&g); err != nil {
		return *old, err
	}
	s.swap(old, &g)
	return g, nil
}

// Stop ends a game, if a may.
func (s *Games) Stop(id ident.ID, a Actor) error {
	s.mu.Lock()
	defer s.unlockAndAwaitSave()
	g, err := s.live(id, a.At)
	if err != nil {
		return err
	}
	if err := g.MayEnd(a); err != nil {
		return err
	}
	s.swap(s.byID[id], nil)
	return nil
}

// The caller of each method below holds the lock.

func (s *Games) unlockAndAwaitSave() {
	awaitSaved := s.awaitSaved
	s.awaitSaved = nil
	s.mu.Unlock()
	if awaitSaved != nil {
		awaitSaved()
	}
}

// live returns a copy of a game unless it has expired. It drops none, since the time is one request's word.
func (s *Games) live(id ident.ID, at time.Time) (Game, error) {
	g := s.byID[id]
	if g == nil || g.isExpired(at) {
		return Game{}, ErrGone
	}
	return *g, nil
}

// swap puts one game in place of another and records that. Either may be nil.
func (s *Games) swap(before, after *Game) {
	var change Change
	if before != nil {
		s.remove(before)
	}
	if after != nil {
		s.put(after)
		change.Saved = []Game{*after}
	}
	if before != nil && s.byID[before.ID] == nil {
		change.Dropped = []ident.ID{before.ID}
	}
	s.awaitSaved = s.record(change)
}

// dropSome drops up to dropsAtOnce of the games that may go, and returns how many.
func (s *Games) dropSome(mayGo func(*Game) bool) int {
	var ids []ident.ID
	for id, g := range s.byID {
		if len(ids) == dropsAtOnce {
			break
		}
		if mayGo(g) {
			s.remove(g)
			ids = append(ids, id)
		}
	}
	if len(ids) > 0 {
		s.awaitSaved = s.record(Change{Dropped: ids})
	}
	return len(ids)
}

func (s *Games) put(g *Game) {
	s.byID[g.ID] = g
	if !g.Won || g.Kind.IsAttempt() {
		s.bySlot[g.slot()] = g.ID
	}
	if g.Starter != Forgotten {
		s.byStarter[g.Starter] = append(s.byStarter[g.Starter], g)
	}
	s.count(g, 1)
}

func (s *Games) remove(g *Game) {
	delete(s.byID, g.ID)
	if s.bySlot[g.slot()] == g.ID {
		delete(s.bySlot, g.slot())
	}
	s.byStarter[g.Starter] = slices.DeleteFunc(s.byStarter[g.Starter], func(own *Game) bool { return own == g })
	if len(s.byStarter[g.Starter]) == 0 {
		delete(s.byStarter, g.Starter)
	}
	s.count(g, -1)
}

// count adds a game to the totals and to its race, or with -1 takes it away.
func (s *Games) count(g *Game, sign int) {
	const bytesBesidesHistory = 800
	open := sign
	if g.Won {
		open = 0
	}
	s.totals.Open += open
	s.totals.Bytes += sign * (bytesBesidesHistory + len(g.History.Packed) + len(g.Reviewed.Packed))
	if g.Race == 0 {
		return
	}
	s.racers[g.Race] = Racers{Joined: s.racers[g.Race].Joined + sign, Playing: s.racers[g.Race].Playing + open}
	if s.racers[g.Race].Joined == 0 {
		delete(s.racers, g.Race)
	}
}
