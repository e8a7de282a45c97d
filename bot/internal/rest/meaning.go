package rest

import (
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// A Meaning is what an error says to do next. Nothing but [MeaningOf] looks at the codes of an interaction's calls.
type Meaning uint8

// The meanings.
const (
	Done Meaning = iota

	// Try again.
	Unanswered // the network or Discord's servers failed, so it may or may not have been done
	TooSoon    // a rate limit, which passes

	// An earlier try of the same first answer has arrived.
	AlreadyAnswered

	// Give up.
	UnknownInteraction // it is too late, or else an earlier try has arrived
	TokenIsDead
	MessageIsDeleted
	FileIsTooLarge
	FileIsForbidden
	Filtered // by the server's AutoMod, or by the filter of links
	Refused  // for any other reason
)

// Codes that discordgo has no name for.
const (
	codeTooManyEdits = 30046 // of a message that is over an hour old
	codeFileTooLarge = 50045
	codeAutoMod      = 200000
	codeHarmfulLink  = 240000
)

var meaningOfCode = map[int]Meaning{
	codeTooManyEdits: TooSoon,
	codeAutoMod:      Filtered,
	codeHarmfulLink:  Filtered,
	discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged: AlreadyAnswered,
	discordgo.ErrCodeUnknownInteraction:                    UnknownInteraction,
	discordgo.ErrCodeUnknownWebhook:                        TokenIsDead,
	discordgo.ErrCodeInvalidWebhookTokenProvided:           TokenIsDead,
	discordgo.ErrCodeUnknownMessage:                        MessageIsDeleted,
	discordgo.ErrCodeRequestEntityTooLarge:                 FileIsTooLarge,
	codeFileTooLarge:                                       FileIsTooLarge,
	discordgo.ErrCodeMissingPermissions:                    FileIsForbidden,
}

// MeaningOf says what the error of a call means.
func MeaningOf(err error) Meaning {
	if err == nil {
		return Done
	}
	refusal, isRefusal := errors.AsType[*Error](err)
	if !isRefusal || refusal.Status >= http.StatusInternalServerError {
		return Unanswered
	}
	if meaning, isKnown := meaningOfCode[refusal.Code]; isKnown {
		return meaning
	}
	switch refusal.Status {
	case http.StatusTooManyRequests:
		return TooSoon
	case http.StatusRequestEntityTooLarge:
		return FileIsTooLarge
	default:
		return Refused
	}
}

// EndsTheToken reports whether no further call with that interaction's token can work.
func (m Meaning) EndsTheToken() bool { return m == UnknownInteraction || m == TokenIsDead }
