package game

import "hanoi/internal/ident"

// Settings are what a server's moderators have chosen. The zero value is the defaults.
type Settings struct {
	AnnounceIn       ident.ID // the channel in which the daily is announced, or 0
	AnnounceLanguage string   // that of the moderator who asked for it

	PrivateAnswers    bool // only the asker sees a solution or a verdict
	ModeratorContests bool // only moderators may start a race or a homework
}
