package game

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// MaxGames is how many games are kept at once.
const MaxGames = 200_000

// Why a game cannot be found or started.
var (
	ErrGone = errors.New("there is no such game")
	ErrBusy = errors.New("another game has the seat")
	ErrFull = errors.New("too many games")
)

// A Seat holds one game: a channel's, a person's private one there, or a person's daily.
type Seat struct {
	Channel, Owner ID
	Day            Day
}

// Seat returns where the game is found.
func (g *Game) Seat() Seat {
	switch {
	case g.Day != 0:
		return Seat{Owner: g.Starter, Day: g.Day}
	case g.Private:
		return Seat{Channel: g.Channel, Owner: g.Starter}
	default:
		return Seat{Channel: g.Channel}
	}
}

// A Change is what one call did to the games.
type Change struct {
	Saved   []Game
	Dropped []ID
}

// Games is safe for concurrent use. A won game stays for its board's buttons
// until it expires, and gives up its seat unless it is a daily.
type Games struct {
	mu     sync.Mutex
	byID   map[ID]*Game
	bySeat map[Seat]ID
	swept  atomic.Int64 // the hour of the last sweep
	limit  int
	record func(Change)
}

// NewGames returns games that report each change to record, in order, before the call that made it returns.
func NewGames(games []*Game, record func(Change)) *Games {
	s := &Games{byID: make(map[ID]*Game, len(games)), bySeat: make(map[Seat]ID, len(games)), limit: MaxGames, record: record}
	for _, g := range games {
		s.put(g)
	}
	return s
}

// Find returns the game in a seat, if there is one at the given time.
func (s *Games) Find(seat Seat, at time.Time) (Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.get(s.bySeat[seat], at)
}

// Get returns a game by its ID.
func (s *Games) Get(id ID, at time.Time) (Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.get(id, at)
}

// Start gives g an ID and its seat. If another game than the one to replace has
// the seat, Start returns that game and [ErrBusy].
func (s *Games) Start(g Game, replace ID) (Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var change Change
	switch old, err := s.get(s.bySeat[g.Seat()], g.Started); {
	case err == nil && old.ID != replace:
		return old, ErrBusy
	case err == nil:
		change.Dropped = []ID{old.ID}
		s.remove(&old)
	case len(s.byID) >= s.limit:
		if s.drop(func(old *Game) bool { return old.Won && old.Day != DayOf(g.Started) }); len(s.byID) >= s.limit {
			return Game{}, ErrFull
		}
	}
	g.ID, g.Touched = 1+rand.N[ID](1<<62), g.Started
	s.put(&g)
	change.Saved = []Game{g}
	s.record(change)
	return g, nil
}

// Update applies change to a game and returns the result. If change fails, the
// game stays as it was and is returned with the error.
func (s *Games) Update(id ID, at time.Time, change func(*Game) error) (Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old, err := s.get(id, at)
	if err != nil {
		return old, err
	}
	g := old
	if err := change(&g); err != nil {
		return old, err
	}
	s.remove(&old)
	s.put(&g)
	s.record(Change{Saved: []Game{g}})
	return g, nil
}

// Stop ends a game, if a may.
func (s *Games) Stop(id ID, a Actor) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	g, err := s.get(id, a.At)
	if err == nil {
		err = g.MayEnd(a)
	}
	if err == nil {
		s.remove(&g)
		s.record(Change{Dropped: []ID{id}})
	}
	return err
}

// Forget drops the games that are a person's alone, and takes their ID out of the others.
func (s *Games) Forget(user ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var change Change
	for id, g := range s.byID {
		i := slices.Index(g.Players, user)
		if g.Starter != user && i < 0 {
			continue
		}
		if g.Starter == user && !slices.ContainsFunc(g.Players, func(p ID) bool { return p != user }) {
			s.remove(g)
			change.Dropped = append(change.Dropped, id)
			continue
		}
		if i >= 0 {
			g.Players = slices.Concat(g.Players[:i], []ID{0}, g.Players[i+1:])
		}
		if g.Starter == user {
			g.Starter = 0
		}
		if g.Mover == user {
			g.Mover = 0
		}
		change.Saved = append(change.Saved, *g)
	}
	s.record(change)
}

// Sweep drops the games that have expired. It does so once in each hour, and otherwise waits for nothing.
func (s *Games) Sweep(at time.Time) {
	if hour := at.Unix() / 3600; s.swept.Swap(hour) == hour {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.drop(func(g *Game) bool { return g.expired(at) })
}

func (g *Game) expired(at time.Time) bool { return at.Sub(g.Touched) >= Lifetime }

func (s *Games) get(id ID, at time.Time) (Game, error) {
	g := s.byID[id]
	if g == nil {
		return Game{}, ErrGone
	}
	if g.expired(at) {
		s.remove(g)
		s.record(Change{Dropped: []ID{id}})
		return Game{}, ErrGone
	}
	return *g, nil
}

func (s *Games) drop(doomed func(*Game) bool) {
	var change Change
	for id, g := range s.byID {
		if doomed(g) {
			s.remove(g)
			change.Dropped = append(change.Dropped, id)
		}
	}
	if change.Dropped != nil {
		s.record(change)
	}
}

func (s *Games) put(g *Game) {
	s.byID[g.ID] = g
	if !g.Won || g.Day != 0 {
		s.bySeat[g.Seat()] = g.ID
	}
}

func (s *Games) remove(g *Game) {
	delete(s.byID, g.ID)
	if s.bySeat[g.Seat()] == g.ID {
		delete(s.bySeat, g.Seat())
	}
}
