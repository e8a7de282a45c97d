package game

import "hanoi/internal/ident"

// A Kind is a sort of game, and has a row in kinds.
type Kind uint8

// The kinds. The database holds their numbers, so a new one goes last.
const (
	InChannel Kind = iota // the channel's game
	Private               // a person's own, in a channel that is taken
	Daily                 // of today's puzzle
	InRace                // of a race's puzzle
	Practice              // of an earlier day's puzzle
	AtLevel               // of a level's puzzle
	Review                // of a won game's wasted moves
	Again                 // of a won game's puzzle, once more
)

var kinds = [...]kindRow{
	InChannel: {slot: perChannel, isPublic: true, record: PersonalBest},
	Private:   {slot: perPersonInChannel, record: PersonalBest},
	Daily:     {slot: perPersonAndDay, isAttempt: true, record: DaysResult},
	InRace:    {slot: perPersonInRace, isAttempt: true, record: RaceFinish},
	Practice:  {slot: perPerson, record: MissedDay},
	AtLevel:   {slot: perPerson, record: LevelStars},
	Review:    {slot: perPerson, isQuiz: true, record: NoResult},
	Again:     {slot: perPerson, record: NoResult},
}

// A kindRow is all that the rules and the database know of a kind.
type kindRow struct {
	slot      func(Game) slot // who has one such game at a time
	isPublic  bool            // everybody in the channel sees it and may play; else only its starter does
	isAttempt bool            // it is ranked, so it cannot be stopped or begun anew, and a win keeps its slot
	isQuiz    bool            // it asks about positions, so it takes no ordinary move, undo or hint
	record    Record
}

// A Record is what a win leaves in the database. Each but NoResult also counts among its players' wins.
type Record uint8

// The records.
const (
	NoResult     Record = iota
	PersonalBest        // at a puzzle that the starter chose; the classic tower is ranked too
	DaysResult          // a place in its day's ranking, and a day of a streak
	RaceFinish          // a place in its race
	MissedDay           // a day of a streak, if it is yesterday's puzzle
	LevelStars
)

// IsPrivate reports whether only the starter sees a game of this kind.
func (k Kind) IsPrivate() bool { return !kinds[k].isPublic }

// IsAttempt reports whether a person gets just one game of this kind at its puzzle.
func (k Kind) IsAttempt() bool { return kinds[k].isAttempt }

// Record returns what a win of this kind leaves in the database.
func (k Kind) Record() Record { return kinds[k].record }

// A slot holds one game. Two kinds never share one.
type slot struct {
	kind                 Kind
	channel, owner, race ident.ID
	day                  Day
}

func (g *Game) slot() slot { return kinds[g.Kind].slot(*g) }

func perChannel(g Game) slot      { return slot{kind: g.Kind, channel: g.Channel} }
func perPerson(g Game) slot       { return slot{kind: g.Kind, owner: g.Starter} }
func perPersonAndDay(g Game) slot { return slot{kind: g.Kind, owner: g.Starter, day: g.Day} }
func perPersonInRace(g Game) slot { return slot{kind: g.Kind, owner: g.Starter, race: g.Race} }

func perPersonInChannel(g Game) slot {
	return slot{kind: g.Kind, owner: g.Starter, channel: g.Channel}
}
