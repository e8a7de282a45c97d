package game

import "hanoi/internal/ident"

// A Slot holds one game: a channel's, a person's private one there, a person's attempt at a daily or a race, or their one practice.
type Slot struct {
	channel, owner, race ident.ID
	day                  Day
	isPractice           bool
}

// ChannelSlot is where a channel's game is found.
func ChannelSlot(channel ident.ID) Slot { return Slot{channel: channel} }

// PrivateSlot is where a person's private game in a channel is found.
func PrivateSlot(channel, owner ident.ID) Slot { return Slot{channel: channel, owner: owner} }

// PracticeSlot is where a person's game of an earlier day's puzzle is found.
func PracticeSlot(owner ident.ID) Slot { return Slot{owner: owner, isPractice: true} }

func (g *Game) slot() Slot {
	switch g.Kind {
	case Daily:
		return Slot{owner: g.Starter, day: g.Day}
	case InRace:
		return Slot{owner: g.Starter, race: g.Race}
	case Practice:
		return PracticeSlot(g.Starter)
	case Private:
		return PrivateSlot(g.Channel, g.Starter)
	default:
		return ChannelSlot(g.Channel)
	}
}
