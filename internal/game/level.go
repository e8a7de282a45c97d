package game

// The numbers of a track's levels.
const (
	LevelsPerTrack = 12
	Another        = LevelsPerTrack + 1 // stands for each further puzzle, and earns no stars
)

// MostStars are for the fewest moves with no help.
const MostStars = 3

// A Level is a place in the tracks. The zero value is none.
type Level struct {
	Track  int // from 0
	Number int // from 1
}

// Next returns the level that follows.
func (l Level) Next() Level { return Level{Track: l.Track, Number: min(l.Number+1, Another)} }

// Stars are the most that a person has earned at each level.
type Stars map[Level]int

// InTrack returns the stars of one track.
func (s Stars) InTrack(track int) (sum int) {
	for level, stars := range s {
		if level.Track == track {
			sum += stars
		}
	}
	return sum
}

// FirstUnwon returns the first level of a track that has no star, or else Another.
func (s Stars) FirstUnwon(track int) Level {
	level := Level{Track: track, Number: 1}
	for s[level] > 0 {
		level = level.Next()
	}
	return level
}

// Stars returns what a game earns, which is nothing unless it is a level's and is won.
func (g *Game) Stars() int {
	switch {
	case g.Kind.Record() != LevelStars || !g.Won || g.Level.Number == Another:
		return 0
	case g.IsPerfect():
		return MostStars
	case g.IsPoorWin():
		return 1
	default:
		return 2
	}
}
